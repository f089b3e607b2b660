"""What the tutor is told at the start of a call: who the learner is, and what kind of call."""

from dataclasses import field
from enum import StrEnum, auto
from typing import Any, Literal

from call_flows.contract.model import Audience
from call_flows.contract.phone import Phone, TeacherNote
from call_flows.contract.value import Value
from curriculum.memory import Card


class Learner(Value):
    """A learner as storage had them when the call began."""

    id: int | None = None  # None for a guest, of whom nothing is kept
    name: str | None = None
    # `Tutor.progress()` as last saved: the course, the place in it, pace and habits.
    progress: dict[str, Any] = field(default_factory=dict)
    # A lesson of their class's course that a teacher has set. It starts right after the greeting,
    # and storage clears it once the tutor has opened a call with it.
    assigned_lesson: str | None = None
    cards: tuple[Card, ...] = ()  # of every course
    housemates: tuple[tuple[int, str | None], ...] = ()  # id and name of others on this number
    memory: dict[str, Any] = field(default_factory=dict)  # `Tutor.memory()`, earlier in this call

    @property
    def household(self) -> list[tuple[int, str | None]]:
        """The id and name of everyone on this number, in the order in which they joined."""
        return sorted([(self.id or 0, self.name), *self.housemates])


class Feature(StrEnum):
    """Something that only some calls can offer. Each is named as the command that starts it."""

    TALK = auto()  # a language model is at hand
    SOUNDS = auto()
    COACH = auto()
    VOICEPRINT = auto()
    FORGET_VOICE = auto()
    SIGN_IN_CODE = auto()


class CallContext(Value):
    """What kind of call this is, and what this set-up can do in it."""

    phone: Phone = Phone()
    offers: frozenset[str] = frozenset()  # of `Feature`
    notes: tuple[TeacherNote, ...] = ()  # not yet heard, oldest first
    handed_over: bool = False  # by another learner, earlier in this call
    asks_who: bool = False  # the phone is shared, and a greeting by name would not settle who it is
    signed_in: bool = False  # to the browser phone, where the call cannot be handed over
    coaching: Literal["start", "resume"] | None = None  # the call opens with the live coach
    courses_offered: tuple[str, ...] = ()  # for a stranger to choose from; the usual one first
    typed: bool = False
    recording: bool = False  # the operator keeps the audio of answers
    audience: Audience = Audience.ADULTS  # of the learner's class; for a guest, the default class
