"""How many new words one round of the plan may teach."""

from itertools import islice

from call_flows.contract.progress import Pace
from call_flows.core.turn import Turn

_DAYS = 385  # that a course should last at one round a day: a year, and some to spare
_FIRST_WORDS = 8  # on the first call, which are enough for the first sentences
_EARLY_WORDS, _EARLY_PACE = 80, 4  # until there are enough words to talk with
_SHORT_COURSE_PACE = 4  # for a course that could not last a year, and a teacher's list
_SLOWEST_PACE = 2
_BACKLOG = 40  # due cards, at which new words stop until the reviews have caught up


def new_words(turn: Turn) -> int:
    met, syllabus = words_met(turn), turn.course.syllabus
    if not met:
        return _FIRST_WORDS
    if due_count(turn) >= _BACKLOG:
        return 0
    a_day = (sum(len(lesson.items) for lesson in syllabus) - _EARLY_WORDS) / _DAYS
    if a_day < _SLOWEST_PACE or all(turn.lesson.id != each.id for each in syllabus):
        a_day = _SHORT_COURSE_PACE
    elif met < _EARLY_WORDS:
        a_day = _EARLY_PACE
    if turn.state.progress.habits.pace is Pace.FAST:
        a_day *= 2
    day = turn.today.toordinal()
    return int(a_day * (day + 1)) - int(a_day * day)  # which spreads the fraction over the days


def words_met(turn: Turn) -> int:
    return len({*(card.item_id for card in turn.deck), *turn.placed_past()})


def due_count(turn: Turn) -> int:
    """How many cards are due and have not come up in this call, up to a backlog."""
    waiting = (card for card in turn.deck.due() if not turn.work(card.item_id).visits)
    return len([*islice(waiting, _BACKLOG)])
