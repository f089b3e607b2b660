"""Fitting the pace to the learner: confidence within the call, and thinking time across calls."""

from collections import Counter
from dataclasses import replace

from call_flows.contract.events import Gist
from call_flows.contract.progress import Pace
from call_flows.core.state import CallState
from call_flows.core.turn import Turn
from curriculum.faults import Fault
from curriculum.grammar import Diagnosis

_STREAK_TO_SPEED_UP = 6
_DEFAULT_THINK_MS = 7000
_THINK_RANGE_MS = (5000, 15000)
_NEWEST_WEIGHT = 0.25
_KINDS_OF_FAULT = {  # under which faults in sentences are counted in the learner's habits
    **dict.fromkeys(("gender", "feminine_noun", "masculine_noun"), Fault.GENDER),
    **dict.fromkeys(("person", "tense", "number", "conjugate", "missing_s"), Fault.ENDING),
    **dict.fromkeys(("order", "adjective_order", "pronoun_order"), Fault.WORD_ORDER),
}


def is_flying(state: CallState) -> bool:
    if state.eased_off or state.progress.habits.pace is Pace.SLOW:
        return False
    streak = state.results[-_STREAK_TO_SPEED_UP:]
    return state.progress.habits.pace is Pace.FAST or streak == (True,) * _STREAK_TO_SPEED_UP


def speaks_slowly(state: CallState) -> bool:
    return state.eased_off or state.progress.habits.pace is Pace.SLOW


def room_for_new(state: CallState) -> int:
    """How many items are taught before they are asked for."""
    if speaks_slowly(state):
        return 2
    return 4 if is_flying(state) else 3


def note_result(turn: Turn, *, right: bool) -> None:
    """Count one unaided attempt towards the learner's confidence."""
    state = turn.state
    state.results = (*state.results, right)[-_STREAK_TO_SPEED_UP:]
    if state.results[-3:] == (True, True, True):
        state.eased_off = False
    elif not right and turn.main.teaches:
        state.easy_win_owed = state.results[-2:] == (False, False) or state.results.count(False) > 2


def ease_off(turn: Turn) -> None:
    if not turn.state.eased_off:
        turn.remark("slow_down")
        turn.log("slow down", "repeated misses, frustration or flagging")
    turn.state.eased_off = True


def note_fault(state: CallState, fault: str) -> None:
    counts = Counter(dict(state.progress.habits.faults))
    counts[fault] += 1
    state.progress.habits = replace(state.progress.habits, faults=tuple(counts.most_common()))


def note_diagnosis(state: CallState, diagnosis: Diagnosis) -> None:
    if kind := _KINDS_OF_FAULT.get(diagnosis.fault or ""):
        note_fault(state, kind)


def note_thinking(state: CallState, thinking_ms: int) -> None:
    thinking_ms = min(max(thinking_ms, 0), _THINK_RANGE_MS[1])
    if (usual_ms := state.progress.habits.thinking_ms) is not None:
        thinking_ms = round(usual_ms + _NEWEST_WEIGHT * (thinking_ms - usual_ms))
    state.progress.habits = replace(state.progress.habits, thinking_ms=thinking_ms)


def think_ms(state: CallState) -> int:
    """How long a silence may last before the tutor speaks: well past this learner's usual."""
    extra_ms = state.progress.habits.extra_think_ms
    if (usual_ms := state.progress.habits.thinking_ms) is None:
        return _DEFAULT_THINK_MS + extra_ms
    shortest_ms, longest_ms = _THINK_RANGE_MS
    return min(max(2 * usual_ms + 4000, shortest_ms), longest_ms) + extra_ms


def with_patience(state: CallState, gist: Gist) -> Gist:
    """A learner who has asked for more time may yet mend an answer that sounds wrong."""
    is_final = gist in (Gist.MISTAKE, Gist.DOUBTFUL)
    return Gist.UNFINISHED if is_final and state.progress.habits.extra_think_ms else gist
