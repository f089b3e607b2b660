"""What speaking checks have found: when the next is due, and what the learner can now do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import cycle

from call_flows.contract.changes import SpeakingChecked
from call_flows.contract.progress import CheckHistory
from call_flows.core.turn import Turn
from curriculum.course import Lesson

_BETWEEN_CHECKS, _BETWEEN_OFFERS = timedelta(days=30), timedelta(days=7)
_TEXTS_KEPT = 60  # those of about three checks
_LESSONS_BEFORE_THE_FIRST = 6
_MOST_SAID = 3


def history(turn: Turn) -> CheckHistory:
    kept, course_id = turn.state.progress.habits.checks, turn.course.id
    return next((each for each in kept if each.course_id == course_id), CheckHistory(course_id))


def is_due(turn: Turn) -> bool:
    """Whether to offer a check: a month after the last one, or after a month's lessons."""
    if turn.is_guest or not turn.course.patterns:
        return False
    if next_offer := history(turn).next_offer:
        return turn.today >= next_offer
    return reached(turn) - placed_past(turn) >= _LESSONS_BEFORE_THE_FIRST


def note_offer(turn: Turn) -> None:
    _keep(turn, replace(history(turn), next_offer=turn.today + _BETWEEN_OFFERS))


def forget(turn: Turn) -> None:
    _keep(turn, CheckHistory(turn.course.id))


def placed_past(turn: Turn) -> int:
    """How many lessons count as known because the learner was placed after them."""
    ids = [lesson.id for lesson in turn.course.syllabus]
    return ids.index(turn.place.placed_at) if turn.place.placed_at in ids else 0


def reached(turn: Turn) -> int:
    """How many lessons, from the first, the learner has been taught or placed past."""
    syllabus, deck = turn.course.syllabus, turn.deck
    later = range(placed_past(turn), len(syllabus))
    unfinished = (n for n in later if not all(deck.get(item.id) for item in syllabus[n].items))
    return next(unfinished, len(syllabus))


def unconfirmed(turn: Turn) -> Iterator[str]:
    """The cards that the learner was placed past and has never been asked for, the latest first."""
    deck = turn.deck
    for lesson in reversed(turn.course.syllabus[: placed_past(turn)]):
        cards = (*(each.card_id for each in lesson.patterns), *(item.id for item in lesson.items))
        known = (card for card in cards if card in turn.course.cards)
        yield from (card for card in known if not deck.get(card) and not turn.work(card).visits)


def conclude(turn: Turn, level: int, answers: int, texts: Sequence[str]) -> None:
    """Store a check's result, and say what it shows. `level` is the number of lessons known."""
    course, before = turn.course, history(turn)
    can = _abilities(course.syllabus[:level])
    gained = can if before.best is None else _abilities(course.syllabus[before.best : level])
    turn.changes.append(SpeakingChecked(course.id, level, len(course.syllabus), answers, can))
    kept = (*before.texts, *texts)[-_TEXTS_KEPT:]
    best = max(level, before.best or 0)
    _keep(
        turn, CheckHistory(course.id, turn.today + _BETWEEN_CHECKS, best, can[-_MOST_SAID:], kept)
    )
    turn.say("placement_done" if level or reached(turn) else "check_beginner")
    if gained:
        _say_abilities(turn, "check_can" if before.best is None else "check_gained", gained)
    elif can:
        _say_abilities(turn, "check_kept", can)


def report(turn: Turn) -> bool:
    """Say what the last check showed, if it showed anything."""
    if can := history(turn).can:
        _say_abilities(turn, "check_last", can)
    return bool(can)


def _abilities(lessons: Sequence[Lesson]) -> tuple[str, ...]:
    return tuple(pattern.can for lesson in lessons for pattern in lesson.patterns if pattern.can)


def _say_abilities(turn: Turn, opening: str, abilities: Sequence[str]) -> None:
    turn.say(opening)
    leads = turn.course.wording.lines["check_you_can"]
    for lead, ability in zip(cycle(leads), abilities[-_MOST_SAID:]):
        turn.say_prose(f"{lead} {ability}.")


def _keep(turn: Turn, kept: CheckHistory) -> None:
    progress = turn.state.progress
    others = (each for each in progress.habits.checks if each.course_id != kept.course_id)
    progress.habits = replace(progress.habits, checks=(*others, kept))
