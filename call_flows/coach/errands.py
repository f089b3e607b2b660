"""What the live coach asks of the shell, which holds the conversation so far and its cards."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar

from call_flows.errand import Errand
from call_flows.exchange import Failure
from call_flows.talk.brief import Brief
from call_flows.turn import Turn


class Button(StrEnum):
    """What a learner can do, by a key or on the page."""

    SAY = auto()
    MORE = auto()
    RETRY = auto()
    MINE = auto()  # the next words are the learner's
    SWAP = auto()  # the last words were put down to the wrong person
    FINISH = auto()


@dataclass(frozen=True, slots=True)
class _Quick(Errand):
    """Cards are made afterwards, so that listening never waits for them."""

    comes_first: ClassVar[bool] = True

    def carry_on(self, turn: Turn, result: bool | None) -> None:
        if not result:
            turn.failure = Failure.TOOL


@dataclass(frozen=True, slots=True)
class Begin(_Quick):
    brief: Brief
    scene_id: str = ""  # if the scene is one of the course's
    resumes: bool = False  # the conversation of a call that dropped, in its own scene


@dataclass(frozen=True, slots=True)
class Overhear(_Quick):
    text: str
    is_learner: bool | None  # by the voiceprint


@dataclass(frozen=True, slots=True)
class Press(_Quick):
    button: Button


@dataclass(frozen=True, slots=True)
class SayCards(Errand):
    """Speaks each card as it is ready. Its result is whether the model failed."""

    deadline_s: ClassVar[float] = 60
    more: bool = False
    slowly: bool = False

    def carry_on(self, turn: Turn, result: bool | None) -> None:
        if result is None and not turn.was_cut_off:
            turn.remark("try_later")
        elif result:
            turn.failure = Failure.TOOL
            turn.remark("coach_failed")
