"""What a language model is told for one turn, and what comes back. It never touches the record."""

from dataclasses import dataclass, field
from itertools import islice
from typing import ClassVar

from call_flows.errand import Errand
from call_flows.state import Action
from call_flows.turn import Turn
from curriculum.course import Course

_MOST_KNOWN = 600
_MOST_DUE = 5


@dataclass(frozen=True, slots=True)
class Line:
    """A final transcript of the learner's, or what was heard of a turn of the tutor's."""

    by_learner: bool
    text: str


@dataclass(frozen=True, slots=True)
class Brief:
    course: Course = field(compare=False, repr=False)
    known: tuple[str, ...] = ()  # the items that the learner has met, the latest last
    due: tuple[str, ...] = ()
    history: tuple[Line, ...] = ()
    scene: str = ""  # who the tutor plays, or what the learner wants to talk about
    notes: tuple[str, ...] = ()  # the only source of rules
    withheld: tuple[tuple[str, str], ...] = ()  # (text, language) of the pending answer


@dataclass(frozen=True, slots=True)
class ToolCall:
    """As the model wrote it: nothing here has been checked."""

    name: str
    arguments: str  # JSON, if the model got it right


@dataclass(frozen=True, slots=True)
class Outcome:
    """Of a model's spoken reply. An errand has None instead when no model answered at all."""

    whole: bool  # nothing was refused by the guard, or lost with the connection
    tool: ToolCall | None = None


@dataclass(frozen=True, slots=True)
class ModelErrand(Errand):
    may_start_early: ClassVar[bool] = True
    deadline_s: ClassVar[float] = 90  # a backstop: each request has a far shorter one

    brief: Brief


def has_model(turn: Turn) -> bool:
    return Action.TALK in turn.occasion.offers


def brief_for(turn: Turn, history: tuple[Line, ...] = (), scene: str = "") -> Brief:
    course = turn.course
    met = {*(card.item_id for card in turn.deck), *turn.placed_past()}
    known = [item.text for item in course.items.values() if item.id in met]
    unused = (card.item_id for card in turn.deck.due() if not turn.work(card.item_id).used)
    due = tuple(turn.item(item_id).text for item_id in islice(unused, _MOST_DUE))
    return Brief(course, tuple(known[-_MOST_KNOWN:]), due, history, scene)
