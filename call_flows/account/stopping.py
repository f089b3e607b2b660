"""Stopping the calls, and holding them while it is unclear whether the learner wants that.

The hold comes before the question, so that someone who hangs up on it is not rung.
"""

from dataclasses import replace

from call_flows.account import plan
from call_flows.account.asking import Agreement, YesOrNo
from call_flows.contract.changes import StoppedCalls
from call_flows.contract.events import Spoke
from call_flows.contract.phone import CallsHeld, HoldLifted
from call_flows.core import closing
from call_flows.core.commands import Request
from call_flows.core.turn import Then, Turn
from call_flows.understanding import reading


def stop(turn: Turn) -> None:
    state = turn.state
    turn.changes.append(StoppedCalls())
    turn.remark("calls_stopped_guest" if turn.is_guest else "calls_stopped")
    turn.log("stop calling", "the learner asked")
    state.phone = replace(state.phone, daily_call=None, offered=True, can_call_later=False)
    state.modes = tuple(mode for mode in state.modes if mode.is_gate or not mode.is_question)
    if state.phone.purpose and not state.signed_off:
        closing.hang_up(turn, "we rang, and the learner wants no calls", "bye")


def hold(turn: Turn) -> bool:
    """Hold the calls, if there are any and they are not held yet. Returns whether it did."""
    phone = turn.state.phone
    may_be_rung = phone.daily_call or (turn.learner.housemates and not phone.is_stopped)
    if phone.is_held or not may_be_rung:
        return False
    plan.change(turn, CallsHeld())
    return True


def hold_and_ask(turn: Turn, _: Request) -> None:
    """Hold the calls and ask, after words that may have been a demand to stop."""
    turn.open(_DoYouMeanStop(began_hold=hold(turn)))
    turn.log("confirm", "it may have been a request to stop calling")


class AskedOnHold(YesOrNo):
    """A question asked while calls are held. Its answer lifts only a hold begun for it."""

    began_hold: bool

    def lift_hold(self, turn: Turn) -> None:
        if self.began_hold:
            plan.change(turn, HoldLifted())

    def declined(self, turn: Turn) -> None:
        self.lift_hold(turn)
        turn.remark("calls_held" if turn.state.phone.is_held else "okay")

    def give_up(self, turn: Turn) -> None:
        turn.close()
        turn.remark("calls_held" if turn.state.phone.is_held else "back_to_it")
        turn.log("carry on", "no answer was understood, and nobody is kept in a question")


class _DoYouMeanStop(AskedOnHold):
    asks = "confirm_stop_calls"

    def meaning(self, turn: Turn, text: str) -> Then | None:
        """Take a second demand to stop as a yes, however doubtful the words."""
        request = reading.command_or_nothing(turn, Spoke(text)).request
        return stop if request and request.command == "stop_calls" else None

    def agreed(self, turn: Turn, answer: Agreement) -> None:
        stop(turn)
