"""Lets a teacher change a grade, and updates the learner's card to match."""

import re
from typing import Any

from sqlmodel import Session, select

from app.core.errors import UserError
from app.learning import grades
from app.learning.scope import Scope
from app.learning.words import Courses, asked_in
from app.storage.tables import LearnerRow, TurnRow
from app.storage.tables.console import AcceptedWordingRow
from curriculum.language import plain
from curriculum.verdict import Verdict


def overrule(session: Session, scope: Scope, turn: TurnRow, verdict: Verdict) -> bool:
    """Set the verdict, which also settles a dispute. Returns whether the card changed.

    The card becomes what it would have been had the tutor judged so, later reviews included.
    """
    if turn.verdict is None:
        raise UserError("that turn was not an answer, so it has no grade")
    learner = session.get(LearnerRow, turn.learner_id) if turn.learner_id else None
    change = f"Changed a grade from {turn.verdict} to {verdict}"
    what = f"Upheld a grade of {verdict}" if verdict == turn.verdict else change
    scope.log(session, f"{what} for “{turn.expected}”" if turn.expected else what, learner)

    moved = False
    for answer in _decided_with(session, turn):
        was_right = grades.is_right(answer)
        answer.tutor_verdict, answer.verdict = answer.tutor_verdict or answer.verdict, verdict
        moved |= grades.settle(session, answer, was_right=was_right)
    return moved


def accept_wording(
    session: Session, scope: Scope, courses: Courses, turn: TurnRow, text: str
) -> None:
    """Mark the turn right, and take the text as an answer to its question from now on."""
    item = asked_in(courses, turn)
    if item is None or turn.course_id is None:
        raise UserError("that answer was not to a word or a whole sentence of a course")
    is_meaning = turn.expected in item.meanings and turn.expected not in item.answers
    asked, answers = (item.answers, item.meanings) if is_meaning else (item.meanings, item.answers)
    if plain(text) in set(map(plain, asked)) - set(map(plain, answers)):
        raise UserError(f"“{text}” is the question itself, so it cannot be its answer")
    overrule(session, scope, turn, Verdict.RIGHT)
    wording: dict[str, Any] = {
        "course_id": turn.course_id,
        "item_id": item.id,
        "is_meaning": is_meaning,
    }
    for class_ in scope.reach(session):
        class_id = class_.id if class_ else None
        known = select(AcceptedWordingRow.text).filter_by(class_id=class_id, **wording)
        if plain(text) not in map(plain, (*answers, *session.exec(known))):
            session.add(AcceptedWordingRow(class_id=class_id, text=text, **wording))
            scope.log(session, f"Accepted “{text}” for “{answers[0]}”", class_)


def _decided_with(session: Session, turn: TurnRow) -> list[TurnRow]:
    """The turn, and any other try in the same words that waits in the same dispute."""
    if not (grades.is_open_dispute(turn) and turn.course_id and turn.item_id):
        return [turn]
    return [
        answer
        for answer in grades.answers_beside(session, turn, turn.course_id, turn.item_id)
        if grades.is_open_dispute(answer)
        and (answer.expected, _words(answer)) == (turn.expected, _words(turn))
    ]


def _words(turn: TurnRow) -> list[str]:
    return re.findall(r"\w+", plain(turn.text))
