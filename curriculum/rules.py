"""The teaching rules. Each may veto a move that the lesson proposes, and says why."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

MAX_VISITS_PER_CALL = 4  # one recall gains most per minute, and massing does worst
FADED_BELOW = 0.5  # chance of recall under which asking is mostly a way to fail


class Act(StrEnum):
    TEACH = "teach"  # explain an item and have it repeated
    ASK = "ask"  # ask for it from memory
    BUILD = "build"  # ask for a sentence of known words, which is no test of any one of them
    PROMPT = "prompt"  # after a miss, invite another try
    MODEL = "model"  # after a miss, give the answer


@dataclass(frozen=True, slots=True)
class Move:
    act: Act
    item_id: str
    drive: str
    reason: str
    sentence: str | None = None  # that is to be built


@dataclass(frozen=True, slots=True)
class Situation:
    """What the rules need to know about a move's item and the call so far."""

    taught: bool  # heard in a call, taught in class, or placed past
    visits: int = 0  # times it was taught or asked in this call
    just_visited: bool = False  # nothing else has come since
    chance_of_recall: float | None = None  # None if never rated, or already met in this call
    shaky: int = 0  # items met in this call that have not yet been recalled
    room_for_new: int = 3  # how many may be shaky at once
    missed: str | None = None  # the item of a miss that is still to be repaired
    prompted: bool = False  # the learner has had a second try at it, or gave up


@dataclass(frozen=True, slots=True)
class Veto:
    rule: str
    reason: str


def taught_before_asked(move: Move, situation: Situation) -> str | None:
    if move.act in (Act.ASK, Act.BUILD) and not situation.taught:
        return "it has not been taught and heard"
    return None


def reteach_what_faded(move: Move, situation: Situation) -> str | None:
    chance = situation.chance_of_recall
    if move.act is Act.ASK and chance is not None and chance < FADED_BELOW:
        return "it has faded too far to be asked"
    return None


def never_mass(move: Move, situation: Situation) -> str | None:
    if move.act is Act.ASK and situation.just_visited:
        return "nothing else has come between"
    if move.act in (Act.TEACH, Act.ASK) and situation.visits >= MAX_VISITS_PER_CALL:
        return f"it has come up {situation.visits} times in this call"
    return None


def one_new_thing(move: Move, situation: Situation) -> str | None:
    if move.act is Act.TEACH and situation.shaky >= situation.room_for_new:
        return f"{situation.shaky} items are still shaky"
    return None


def one_correction_at_a_time(move: Move, situation: Situation) -> str | None:
    repairs = move.act in (Act.PROMPT, Act.MODEL) and move.item_id == situation.missed
    if situation.missed is not None and not repairs:
        return "a miss has to be repaired first"
    return None


def self_repair_first(move: Move, situation: Situation) -> str | None:
    if move.act is Act.MODEL and not situation.prompted:
        return "the learner has not had a second try"
    if move.act is Act.PROMPT and situation.prompted:
        return "the learner has had a second try, or does not know"
    return None


_RULES: tuple[Callable[[Move, Situation], str | None], ...] = (
    one_correction_at_a_time,
    taught_before_asked,
    reteach_what_faded,
    never_mass,
    one_new_thing,
    self_repair_first,
)


def veto(move: Move, situation: Situation) -> Veto | None:
    """The first rule that forbids the move, if any does."""
    for rule in _RULES:
        if reason := rule(move, situation):
            return Veto(rule.__name__, reason)
    return None


def repetition_earns_no_credit(*, helped: bool, rated_in_this_call: bool) -> Veto | None:
    """Veto a rating unless it is for the first unaided attempt at the item in this call."""
    if helped:
        return Veto("repetition_earns_no_credit", "the answer was given, hinted or tried before")
    if rated_in_this_call:
        return Veto("repetition_earns_no_credit", "it has been rated in this call")
    return None
