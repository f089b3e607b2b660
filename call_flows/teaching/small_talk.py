"""Small talk, tiredness and discouragement. Each gets one line, and then the question again."""

from call_flows.core.commands import CALLER, Command, Request
from call_flows.core.turn import Turn

_FEWEST_WORDS_TO_POINT_TO = 3


def _chat(turn: Turn, request: Request) -> None:
    turn.remark(_line("small_talk", request))
    turn.log("small talk", "one line, and nothing is graded")


def _tired(turn: Turn, _: Request) -> None:
    turn.remark("tired")
    _go_gently(turn, "the learner is tired")


def _discouraged(turn: Turn, request: Request) -> None:
    recalled = sum(card.cued_recalls > 0 for card in turn.deck)
    if recalled >= _FEWEST_WORDS_TO_POINT_TO and not request.subject:
        turn.remark("discouraged_recalled", count=recalled)
    else:
        turn.remark(_line("discouraged", request))
    _go_gently(turn, "the learner is discouraged")


def _go_gently(turn: Turn, why: str) -> None:
    """Speak slowly and teach less at once, with something that they know to come next."""
    turn.state.eased_off, turn.state.results = True, ()
    turn.state.easy_win_owed = turn.main.teaches
    turn.log("ease off", why)


def _line(key: str, request: Request) -> str:
    return f"{key}_{request.subject}" if request.subject else key


COMMANDS = (
    Command("small_talk", _chat, CALLER, rank=545, is_remark=True),
    Command("tired", _tired, CALLER, rank=505, is_remark=True),
    Command("discouraged", _discouraged, CALLER, rank=506, is_remark=True),
)
