"""Where a call is in its plan. `modes/lesson/plan.py` makes the plan and follows it."""

from datetime import datetime
from enum import StrEnum, auto

from call_flows.contract.value import Value

SECONDS_A_TURN = 12


class Part(StrEnum):
    """One part of a round of the plan."""

    GREETING = auto()  # a question in the taught language that opens the call
    REVIEW = auto()
    QUESTION = auto()  # about the learner
    CLASSROOM = auto()  # a phrase that the tutor's own instructions need
    NEW = auto()
    USE = auto()  # sentences out of what is known
    CONVERSATION = auto()  # a story, a scene or more questions
    GOAL = auto()  # what the learner wants the language for
    CLOSE = auto()


class Agenda(Value):
    """The round that is under way."""

    is_followed: bool = True  # not during a lesson that the learner or a teacher chose
    parts: tuple[Part, ...] = ()  # that are left, the present one first
    rounds: int = 0  # that have been finished
    turns: int = 0  # that the present part may take
    new_words: int = 0  # that it may yet teach
    began_turn: int = 0
    began_at: datetime | None = None  # None until it has begun
    has_handed_over: bool = False  # to a main mode, such as a scene, after which the plan goes on
    has_offered_to_stop: bool = False

    @property
    def allows_new(self) -> bool:
        return self.new_words > 0 or not self.is_followed
