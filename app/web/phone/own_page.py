"""The progress that a learner sees on /phone."""

from zoneinfo import ZoneInfo

from pydantic import BaseModel
from sqlmodel import Session

from app.learning.words import item_of
from app.services import Services
from app.storage import learners
from app.storage.tables import LearnerRow
from app.web.console.progress import progress_of
from curriculum.course import PATTERN_PREFIX

_MOST_DUE_SHOWN = 50


class DueWord(BaseModel):
    text: str
    language: str
    meaning: str


class ProgressSummary(BaseModel):
    signed_in: bool = False
    name: str | None = None
    met: int = 0
    known: int = 0
    recall: float | None = None
    minutes: int = 0  # in the last seven days
    due: int = 0
    due_words: list[DueWord] = []  # the longest overdue


def summary_of(
    session: Session, learner: LearnerRow, services: Services, *, signed_in: bool
) -> ProgressSummary:
    now = services.now().astimezone(ZoneInfo(learner.timezone))
    progress = progress_of(session, [learner.id], now)
    courses = services.class_courses.courses(session, learner.class_id)
    cards = sorted(learners.cards_of(session, learner.id), key=lambda card: card.due)
    due = [
        (item, courses[card.course_id].language)
        for card in cards
        if card.due <= now.date() and (item := item_of(courses, card.course_id, card.item_id))
    ]
    return ProgressSummary(
        signed_in=signed_in,
        name=learner.name,
        met=sum(not card.item_id.startswith(PATTERN_PREFIX) for card in cards),
        known=round(progress.known),
        recall=progress.recall,
        minutes=round(progress.minutes),
        due=len(due),
        due_words=[
            DueWord(text=item.text, language=language, meaning=item.meaning)
            for item, language in due[:_MOST_DUE_SHOWN]
        ],
    )
