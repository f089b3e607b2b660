"""What a language model is told for one turn, and what comes back from it."""

from dataclasses import dataclass, field

from curriculum.course import Course


@dataclass(frozen=True, slots=True)
class HistoryLine:
    """A final transcript of the learner's, or what was heard of a turn of the tutor's."""

    by_learner: bool
    text: str


@dataclass(frozen=True, slots=True)
class Brief:
    course: Course = field(compare=False, repr=False)
    known: tuple[str, ...] = ()  # the items that the learner has met, the latest last
    due: tuple[str, ...] = ()
    history: tuple[HistoryLine, ...] = ()
    scene: str = ""  # who the tutor plays, or what the learner wants to talk about
    notes: tuple[str, ...] = ()  # the only source of rules
    withheld: tuple[tuple[str, str], ...] = ()  # (text, language) of the pending answer


@dataclass(frozen=True, slots=True)
class ToolCall:
    """As the model wrote it: nothing here has been checked."""

    name: str
    arguments: str  # JSON, if the model got it right


@dataclass(frozen=True, slots=True)
class ModelResult:
    """Of a model's spoken reply. An effect has None instead when no model answered at all."""

    whole: bool  # nothing was refused by the guard, or lost with the connection
    tool: ToolCall | None = None


@dataclass(frozen=True, slots=True)
class Suggestion:
    text: str
    meaning: str
