"""What a language model is told for one turn, and what comes back from it."""

from dataclasses import field
from enum import StrEnum, auto

from call_flows.contract.value import Value
from curriculum.course import Course


class Audience(StrEnum):
    """Whom a class is for, which decides what a model may talk about."""

    ADULTS = auto()
    CHILDREN = auto()


class Level(StrEnum):
    """How much of the language a learner has, in the words that a model is told."""

    BEGINNER = "a beginner"
    ELEMENTARY = "an elementary learner"
    INTERMEDIATE = "a lower intermediate learner"


class HistoryLine(Value):
    """A final transcript of the learner's, or what was heard of a turn of the tutor's."""

    by_learner: bool
    text: str


class Brief(Value):
    course: Course = field(compare=False, repr=False)
    known: tuple[str, ...] = ()  # the items that the learner has met, the latest last
    due: tuple[str, ...] = ()
    history: tuple[HistoryLine, ...] = ()
    scene: str = ""  # who the tutor plays, or what the learner wants to talk about
    notes: tuple[str, ...] = ()  # the only source of rules
    withheld: tuple[tuple[str, str], ...] = ()  # (text, language) of the pending answer
    is_role_play: bool = False  # the scene is acted, so its people may ask what officials ask
    audience: Audience = Audience.ADULTS
    level: Level = Level.BEGINNER
    # (subject, words) of what is remembered of the learner, less their name. Only for free talk.
    about: tuple[tuple[str, str], ...] = ()


class ToolCall(Value):
    """A model's request for a tool, as the model wrote it and still unchecked."""

    name: str
    arguments: str  # JSON, if the model got it right


class ModelResult(Value):
    """How a model's spoken reply went. The result is None instead if no model answered."""

    whole: bool  # nothing was refused by the guard, or lost with the connection
    tool: ToolCall | None = None


class Suggestion(Value):
    text: str
    meaning: str


class Recapped(Value):
    """What a model made of some free speech."""

    corrections: tuple[tuple[str, str], ...] = ()  # what was said, and the better way
    opener: str = ""  # a first question for the next conversation
