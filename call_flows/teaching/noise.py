"""What the tutor does when the room keeps it from hearing: offer a way round, or say goodbye."""

from dataclasses import replace

from call_flows.contract.events import Event, Silent, Spoke
from call_flows.contract.value import Value
from call_flows.core import closing
from call_flows.core.commands import CALLER, Command, Request
from call_flows.core.turn import Turn
from call_flows.teaching import choices
from call_flows.understanding import menus
from curriculum.verdict import Verdict

_FAILURES_TO_OFFER, _BLANKS_TO_HANG_UP = 2, 4


class _Noise(Value):
    is_noisy: bool = False  # at the last turn
    failures: int = 0  # turns in a row in which nothing was made out, amid noise
    blanks: int = 0  # turns in a row without a word, amid noise
    offered: bool = False


def note(turn: Turn, event: Event) -> None:
    """Count the turns that the room has spoilt. A key or any understood word starts afresh."""
    noise = turn.memo(_Noise)
    is_noisy = isinstance(event, Spoke | Silent) and event.noisy
    spoke = event if isinstance(event, Spoke) else None
    is_blank = (is_noisy and not (spoke and spoke.text)) or bool(spoke and spoke.faint)
    is_unclear = is_noisy and spoke and spoke.verdict is Verdict.UNHEARD and not spoke.listed
    failures = noise.failures + 1 if is_noisy and (is_blank or is_unclear) else 0
    turn.keep(_Noise(is_noisy, failures, noise.blanks + 1 if is_blank else 0, noise.offered))


def is_noisy(turn: Turn) -> bool:
    return turn.memo(_Noise).is_noisy


def steps_in(turn: Turn) -> bool:
    """Speak of the noise in place of the usual reply to an unheard turn, if that is now due."""
    noise = turn.memo(_Noise)
    if noise.blanks >= _BLANKS_TO_HANG_UP:
        turn.remark("noisy_goodbye" if noise.is_noisy else "silent_goodbye")
        closing.close(turn, "nothing was heard but the room")
        return True
    is_busy = turn.mode is not turn.main or turn.state.chooses_by_key
    if noise.failures < _FAILURES_TO_OFFER or noise.offered or is_busy:
        return False
    turn.keep(replace(noise, offered=True))
    turn.remark("too_noisy")
    phone = turn.state.phone
    can_call = phone.can_ring and phone.can_call_later and not turn.is_guest
    menus.available(
        turn,
        ("1", "by_keys", Request("by_keys")),
        ("2", "call_later", Request("call_later")) if can_call else None,
        ("5", "carry_on", Request("resume")),
    )
    turn.log("offer keys or a call later", "the room is too noisy")
    return True


def _answer_by_keys(turn: Turn, _: Request) -> None:
    turn.state.has_spoken, turn.state.chooses_by_key = False, True
    turn.remark("keys_chosen")
    turn.log("ask by keys", "the learner chose to")
    if (step := turn.step) is None:
        turn.perform(Request("lesson"))
    elif not step.is_repetition:
        turn.step = replace(step, options=step.options or choices.options(turn, step))


COMMANDS = (Command("by_keys", _answer_by_keys, CALLER),)
