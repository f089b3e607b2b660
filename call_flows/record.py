"""What the tutor knows of a learner, and the changes that it asks to have stored."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Any, Literal

from fsrs import Rating

from call_flows.phone.record import NoteHeard, Phone, PhoneChange, TeacherNote, ToldOfRecording
from call_flows.sounds.record import SoundsScored
from curriculum.memory import Card


@dataclass(frozen=True, slots=True)
class Learner:
    """A learner as storage had them when the call began."""

    id: int | None = None  # None for a guest, of whom nothing is kept
    name: str | None = None
    # `Tutor.progress()` as last saved: the course, the place in it, pace and habits.
    progress: dict[str, Any] = field(default_factory=dict)
    # A lesson of the default course that a teacher has set. It starts right after the greeting,
    # and storage clears it once the tutor has opened a call with it.
    assigned_lesson: str | None = None
    cards: tuple[Card, ...] = ()  # of every course
    housemates: tuple[tuple[int, str | None], ...] = ()  # id and name of others on this number
    memory: dict[str, Any] = field(default_factory=dict)  # `Tutor.memory()`, earlier in this call

    @property
    def household(self) -> list[tuple[int, str | None]]:
        """The id and name of everyone on this number, in the order in which they joined."""
        return sorted([(self.id or 0, self.name), *self.housemates])


@dataclass(frozen=True, slots=True)
class Occasion:
    """What kind of call this is, and what this set-up can do in it."""

    phone: Phone = Phone()
    offers: frozenset[str] = frozenset()  # the optional `Action`s that can be done on this call
    notes: tuple[TeacherNote, ...] = ()  # not yet heard, oldest first
    handed_over: bool = False  # by another learner, earlier in this call
    asks_who: bool = False  # the phone is shared, and a greeting by name would not settle who it is
    signed_in: bool = False  # to the browser phone, where the call cannot be handed over
    coaching: Literal["start", "resume"] | None = None  # the call opens with the live coach
    typed: bool = False
    recording: bool = False  # the operator keeps the audio of answers


@dataclass(frozen=True, slots=True)
class CardChanged:
    """The tutor's copy of a card has changed.

    Storage makes sure that the card exists, and adds the recognitions and uses gained. It works
    out the rest from the answer's verdict and stake, since the copy may be out of date.
    """

    card: Card
    before: Card | None = None


@dataclass(frozen=True, slots=True)
class Rated:
    """The FSRS review that the tutor has given its copy of a card."""

    course_id: str
    item_id: str
    rating: Rating
    day: date


@dataclass(frozen=True, slots=True)
class Disputed:
    """The learner says that these answers were right. Storage flags them and suspends any lapse."""

    course_id: str
    item_id: str
    answers_ago: tuple[int, ...]  # among this call's answers to the item, of which the latest is 0


class Stake(StrEnum):
    """What an answer can do to its card, if it is the call's first to be rated. A miss lapses."""

    UNAIDED = "unaided"  # a right one is rated Good
    SHAKY = "shaky"  # the word needed help earlier in the call, so a right one is rated Hard
    HINTED = "hinted"  # a right one earns nothing


class MessageKind(StrEnum):
    QUESTION = "question"  # that the notes could not answer
    MESSAGE = "message"  # left after key 0
    STUBBORN_WORD = "stubborn-word"


@dataclass(frozen=True, slots=True)
class LeftForTeacher:
    kind: MessageKind
    text: str


@dataclass(frozen=True, slots=True)
class StartedOver:
    """Storage sets this course's cards and the last saved progress aside, for a teacher to undo."""

    course_id: str
    course_title: str


@dataclass(frozen=True, slots=True)
class StoppedCalls:
    """This number is never to be rung."""


@dataclass(frozen=True, slots=True)
class SwitchedLearner:
    """Someone else takes the phone. Their own tutor opens right after this reply's phrases."""

    learner_id: int | None  # None: a learner who is new to this number
    name: str | None = None  # of the new learner


Change = (
    CardChanged
    | Rated
    | Disputed
    | LeftForTeacher
    | StartedOver
    | StoppedCalls
    | SwitchedLearner
    | SoundsScored
    | PhoneChange
    | NoteHeard
    | ToldOfRecording
)
