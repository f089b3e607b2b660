"""A teacher's last word on a grade, and what follows from it for the learner's card."""

from dataclasses import replace
from datetime import timedelta
from typing import Any
from zoneinfo import ZoneInfo

from fsrs import Rating
from sqlmodel import Session, col, func, select

from app.console import outcomes
from app.console.scope import Scope
from app.console.words import Courses, item_of
from app.errors import UserError
from app.storage import learners
from app.storage.tables import CallRow, LearnerRow, ReviewRow, StartOverRow, TurnRow
from app.storage.tables.console import AcceptedWordingRow
from call_flows.record import Stake
from curriculum import memory
from curriculum.language import plain
from curriculum.memory import Card
from curriculum.verdict import Verdict

_RATING_IF_RIGHT: dict[str | None, Rating] = {Stake.UNAIDED: Rating.Good, Stake.SHAKY: Rating.Hard}


def overrule(session: Session, scope: Scope, turn: TurnRow, verdict: Verdict) -> bool:
    """Set the verdict, which also settles a dispute. Returns whether the card changed.

    The card becomes what it would have been had the tutor judged so, later reviews included.
    """
    if turn.verdict is None:
        raise UserError("that turn was not an answer, so it has no grade")
    learner = session.get(LearnerRow, turn.learner_id) if turn.learner_id else None
    live = select(CallRow.id).where(CallRow.learner_id == turn.learner_id)
    if learner and session.exec(live.where(outcomes.is_live(scope.now))).first():
        # The tutor holds the cards for the length of a call, and would write over the change.
        raise UserError("this learner is on a call; change the grade once it has ended")
    change = f"Changed a grade from {turn.verdict} to {verdict}"
    what = f"Upheld a grade of {verdict}" if verdict == turn.verdict else change
    scope.log(session, f"{what} for “{turn.expected}”" if turn.expected else what, learner)

    was_recall = is_recall(turn)
    turn.tutor_verdict, turn.verdict = turn.tutor_verdict or turn.verdict, verdict
    return learner is not None and _reschedule(session, learner, turn, was_recall)


def accept_wording(
    session: Session, scope: Scope, courses: Courses, turn: TurnRow, text: str
) -> None:
    """Mark the turn right, and take the text as an answer to its item from now on."""
    item = item_of(courses, turn.course_id, turn.item_id)
    if item is None or turn.course_id is None:
        raise UserError("that answer was not to a word of a course")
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


def is_recall(turn: TurnRow) -> bool:
    return turn.verdict == Verdict.RIGHT and turn.stake in _RATING_IF_RIGHT


def _reschedule(session: Session, learner: LearnerRow, turn: TurnRow, was_recall: bool) -> bool:
    word = {"learner_id": learner.id, "item_id": turn.item_id}
    in_call = select(TurnRow).filter_by(call_id=turn.call_id, **word).order_by(col(TurnRow.id))
    attempts = list(session.exec(in_call))
    rated = select(ReviewRow).filter_by(**word)
    review = session.exec(rated.where(col(ReviewRow.turn_id).in_(a.id for a in attempts))).first()
    if (course_id := review.course_id if review else turn.course_id) is None:
        return False
    for attempt in attempts:
        if review and attempt.id == review.turn_id and attempt.stake is None:
            attempt.stake = Stake.UNAIDED  # stored by a version that noted no stakes
            was_recall |= attempt is turn and review.rating != Rating.Again

    cards = learners.cards_of(session, learner.id, course_id)
    card = next((card for card in cards if card.item_id == turn.item_id), None)
    scheduled = card and _replayed(session, learner, card).due
    _rate_again(session, learner, course_id, attempts, review)
    started_over = select(StartOverRow.id).filter_by(learner_id=learner.id, course_id=course_id)
    if card is None or session.exec(started_over.where(StartOverRow.at > turn.at)).first():
        return False

    recalls = max(0, card.cued_recalls + is_recall(turn) - was_recall)
    after = replace(_replayed(session, learner, card), cued_recalls=recalls)
    if scheduled and card.due < scheduled:  # a teacher had brought it forward
        after = replace(after, due=min(after.due, card.due))
    learners.save_card(session, learner.id, after)
    return replace(after, cued_recalls=card.cued_recalls) != card


def _rate_again(
    session: Session,
    learner: LearnerRow,
    course_id: str,
    attempts: list[TurnRow],
    review: ReviewRow | None,
) -> None:
    """A call rates a word once, by the first attempt that earns a rating."""
    first = next((attempt for attempt in attempts if _rating(attempt)), None)
    if first is None or (rating := _rating(first)) is None:
        if review:
            session.delete(review)
        return
    if review is None:
        day = first.at.astimezone(ZoneInfo(learner.timezone)).date()
        word: dict[str, Any] = {
            "learner_id": learner.id,
            "course_id": course_id,
            "item_id": first.item_id,
        }
        session.add(review := ReviewRow(**word, turn_id=first.id, rating=rating, day=day))
    review.turn_id, review.rating = first.id, rating
    is_disputed = any(each.disputed and each.tutor_verdict is None for each in attempts)
    review.suspended = is_disputed and rating is Rating.Again


def _rating(turn: TurnRow) -> Rating | None:
    if turn.verdict == Verdict.RIGHT:
        return _RATING_IF_RIGHT.get(turn.stake)
    return Rating.Again if turn.stake and turn.verdict in (Verdict.NEAR, Verdict.WRONG) else None


def _replayed(session: Session, learner: LearnerRow, card: Card) -> Card:
    """The card as its reviews since the last "start over" make it."""
    course = {"learner_id": learner.id, "course_id": card.course_id}
    query = select(ReviewRow).filter_by(**course, item_id=card.item_id, suspended=False)
    if began := session.exec(select(func.max(StartOverRow.at)).filter_by(**course)).one():
        # A review whose transcript has expired has only its day to go by.
        expired = col(TurnRow.id).is_(None) & (col(ReviewRow.day) > began.date())
        query = query.outerjoin(TurnRow).where((col(TurnRow.at) > began) | expired)
    order = (col(ReviewRow.day), func.coalesce(ReviewRow.turn_id, 0), col(ReviewRow.id))
    due = min(card.due, card.last_review + timedelta(days=1)) if card.last_review else card.due
    card = replace(
        card, due=due, stability=None, difficulty=None, last_review=None, reviews=0, lapses=0
    )
    for review in session.exec(query.order_by(*order)):
        card = memory.rate(card, Rating(review.rating), review.day)
    return card
