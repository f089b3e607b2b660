"""A learner who has only a few minutes gets a shorter call, which ends on time with a recap.

As in the plan, time is counted by the clock or in turns, whichever is further on.
"""

import math
from dataclasses import replace
from datetime import datetime, timedelta

from call_flows.contract.value import Value
from call_flows.core import closing
from call_flows.core.agenda import SECONDS_A_TURN, Agenda
from call_flows.core.commands import CALLER, Command, Request
from call_flows.core.turn import Turn
from call_flows.understanding import menus
from call_flows.understanding.menu_mode import Dictation
from curriculum.times import digits_in, length_of_time
from curriculum.verdict import Verdict

_USUAL_MINUTES, _MOST_MINUTES = 2, 60
_GOODBYE_S = 10  # that the recap takes
_GRACE_S = 20  # in which an open question may yet be answered


class _TimeLimit(Value):
    seconds: int = 0
    set_at: datetime | None = None
    set_turn: int = 0


def seconds_left(turn: Turn) -> float:
    """Infinite, unless the learner has named a limit."""
    limit = turn.memo(_TimeLimit)
    if limit.set_at is None:
        return math.inf
    by_turns = (turn.state.turns - limit.set_turn) * SECONDS_A_TURN
    return limit.seconds - max((turn.now - limit.set_at).total_seconds(), by_turns)


def close_if_up(turn: Turn) -> None:
    """End the call between two questions once the time is up, and soon after that in any case."""
    if turn.effect or turn.hangs_up or turn.was_cut_off:
        return
    is_between = turn.ended or turn.verdict is Verdict.RIGHT
    if seconds_left(turn) <= (_GOODBYE_S if is_between else -_GRACE_S) and not _must_finish(turn):
        turn.keep(_TimeLimit())
        turn.remark("time_is_up")
        closing.close(turn, "the time that the learner had is up")


def _must_finish(turn: Turn) -> bool:
    """Whether hanging up would lose a message or a setting, or cut a real conversation off."""
    mode = turn.mode
    return mode.is_question or isinstance(mode, Dictation) or mode.awaiting(turn).overhears


def _minutes_in(said: str, codes: tuple[str, str]) -> int:
    """The length of time that is named. A number with no known unit is taken for minutes."""
    if length := length_of_time(said, codes):
        return math.ceil(length / timedelta(minutes=1))
    digits = digits_in(said, codes)
    return int(digits) if 0 < len(digits) < 3 else 0


def _set(turn: Turn, request: Request) -> None:
    if request.subject == "off":
        turn.keep(_TimeLimit())
        turn.remark("time_limit_off")
        turn.log("lift the time limit", "the learner has more time")
        return
    minutes = min(_minutes_in(request.said, turn.course.codes) or _USUAL_MINUTES, _MOST_MINUTES)
    turn.keep(_TimeLimit(60 * minutes, turn.now, turn.state.turns))
    turn.keep(replace(turn.memo(Agenda), has_offered_to_stop=True))
    turn.remark("time_limit" if minutes > 1 else "time_limit_one", count=minutes)
    turn.log("set a time limit", f"the learner has {minutes} min")


def _confirm(turn: Turn, request: Request) -> None:
    if request.subject == "off":
        turn.perform(request)
    else:
        menus.confirm(turn, "confirm_time_limit", request)


COMMANDS = (Command("time_limit", _set, CALLER, rank=386, confirm=_confirm),)
