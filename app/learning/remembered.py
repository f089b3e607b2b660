"""What the tutor remembers of a learner, as their teacher sees it."""

from collections.abc import Mapping
from datetime import date

from pydantic import BaseModel

from app.storage.tables import LearnerRow
from call_flows.contract.progress import SavedProgress
from curriculum.course import Course
from curriculum.facts import Subject


class FactView(BaseModel):
    subject: Subject
    words: str  # the learner's own
    language: str


class Remembered(BaseModel):
    facts: list[FactView]
    track: str | None  # the title of the one that their goal chose
    faults: list[str]  # the kinds that recur, the commonest first
    to_practise: list[str]  # what went wrong in free speech, and waits for a review
    next_question: str | None  # that is to open their next conversation


def remembered(learner: LearnerRow, courses: Mapping[str, Course], today: date) -> Remembered:
    progress = SavedProgress.load(learner.progress, courses, next(iter(courses)), today)
    course, profile = courses[progress.course_id], progress.profile
    goal = dict(progress.habits.goals).get(course.id)
    facts = sorted(profile.facts, key=lambda fact: list(Subject).index(fact.subject))
    slips = [card for course_id, card in profile.to_practise if course_id == course.id]
    return Remembered(
        facts=[FactView.model_validate(fact, from_attributes=True) for fact in facts],
        track=next((track.title for track in course.tracks if track.id == goal), None),
        faults=progress.habits.recurring_faults,
        to_practise=[_name_of(course, card) for card in slips if card in course.cards],
        next_question=profile.opener.text if profile.opener else None,
    )


def forget(learner: LearnerRow, courses: Mapping[str, Course], today: date) -> None:
    """Forget all of it. A call in progress no longer saves its place, nor so brings it back."""
    progress = SavedProgress.load(learner.progress, courses, next(iter(courses)), today)
    progress.forget_person()
    cleared = progress.dump(today)
    learner.progress = learner.progress | {key: cleared[key] for key in ("profile", "habits")}
    learner.latest_call_id = None


def _name_of(course: Course, card_id: str) -> str:
    pattern = course.pattern_of(card_id)
    return pattern.title if pattern else course.cards[card_id].text
