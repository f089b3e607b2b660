"""The commands that work in every mode, such as repeat, slower, hint and skip."""

from call_flows.contract import phrasing
from call_flows.contract.progress import Pace
from call_flows.core.commands import ANYONE, CALLER, Command, Request
from call_flows.core.turn import Turn
from call_flows.teaching import feedback, preferences

_WAIT_MS = 15000


def _repeat(turn: Turn, _: Request) -> None:
    turn.log("repeat", "the learner asked")
    _replay(turn)


def _replay(turn: Turn, *, slowly: bool = False) -> None:
    again = turn.state.repeatable
    turn.phrases += phrasing.slowed(again) if slowly else again
    turn.repeatable += again
    turn.posed = bool(again)


def _slower(turn: Turn, _: Request) -> None:
    turn.state.slower_requests += 1
    if turn.state.slower_requests >= 3 and turn.state.progress.habits.pace is not Pace.SLOW:
        preferences.set_pace(turn, Pace.SLOW)
    _replay(turn, slowly=True)
    turn.log("repeat slowly", "the learner asked")


def _wait(turn: Turn, _: Request) -> None:
    turn.remark("take_your_time")
    turn.extra_think_ms = _WAIT_MS
    turn.log("wait", "the learner asked for a moment")


def _leave(turn: Turn, request: Request) -> None:
    """Leave the mode. A bare "go back" means one question back, in a mode that has one."""
    if not (request.subject == "one" and turn.mode.go_back(turn)):
        turn.mode.obey(turn, request)


def _introduce(turn: Turn, _: Request) -> None:
    turn.say("who_i_am", course=turn.course.title)
    turn.log("answer", "the learner asked who is speaking")


COMMANDS = (
    Command("repeat", _repeat, ANYONE, rank=480, key="1"),
    Command("slower", _slower, ANYONE, rank=400, key="2"),
    Command("wait", _wait, ANYONE, rank=530),
    Command("resume", lambda turn, _: turn.remark("okay"), ANYONE),
    Command("who_are_you", _introduce, CALLER, rank=180),
    Command(
        "dispute", feedback.dispute, CALLER, rank={"i_was_right": 210}, confirm="confirm_dispute"
    ),
    Command("hint", None, CALLER, rank=450, key="3"),
    Command("skip", None, CALLER, rank=460, key="4", confirm="confirm_skip"),
    Command("yes", None, CALLER, rank=560, key="5"),  # or "go on"
    Command("no", None, CALLER, rank=550),
    Command("more", None, CALLER, rank=500),
    Command("suggest", None, CALLER, rank={"what_can_i_say": 440}),
    Command("dont_know", None, CALLER, rank=540, confirm="confirm_answer"),
    Command("frustrated", None, CALLER, rank={"too_hard": 510}),
    Command("leave", _leave, CALLER, rank={"back": 490}, confirm="confirm_leave"),
)
