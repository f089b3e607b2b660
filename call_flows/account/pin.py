"""The optional PIN: asking for it, choosing it and removing it."""

from dataclasses import field, replace
from functools import partial

from call_flows.account import learners, plan, verification
from call_flows.account.asking import Keying, request_in
from call_flows.contract.effects import CheckPin, PinResult
from call_flows.contract.events import Pressed, Silent, Spoke
from call_flows.contract.phone import PIN_DIGITS, PinChosen
from call_flows.contract.replies import Failure
from call_flows.core import closing
from call_flows.core.turn import Then, Turn
from curriculum import times

_MOST_TRIES = 3


def ask_if_set(turn: Turn, then: Then) -> None:
    if turn.state.phone.has_pin:
        turn.open(AskForPin(then=then))
        turn.log("ask for the PIN", "this learner has one")
    else:
        then(turn)


class _PinEntry(Keying):
    is_secret = True

    def meaning(self, turn: Turn, text: str) -> Then | None:
        digits = times.digits_in(text, turn.course.codes)
        return partial(self.entered, digits=digits) if len(digits) == PIN_DIGITS else None


class AskForPin(_PinEntry):
    is_gate = True
    then: Then
    misses: int = 0

    def ask(self, turn: Turn) -> None:
        turn.say("pin_ask")
        if self.misses:
            turn.say("pin_forgotten")
        if turn.learner.housemates:
            turn.say("pin_someone_else")

    def react(self, turn: Turn, event: Spoke | Pressed | Silent) -> bool:
        request = request_in(turn, event) if isinstance(event, Spoke) else None
        is_star = isinstance(event, Pressed) and event.key == "*" and not self.digits
        if turn.learner.housemates and (is_star or (request and request.command == "learner")):
            # No names are read out. The one greeted longest ago is next, so each gets a turn.
            learners.hand_over(turn, turn.learner.housemates[-1][0])
            return True
        return super().react(turn, event)

    def entered(self, turn: Turn, digits: str) -> None:
        if len(digits) == PIN_DIGITS:
            turn.run(CheckPin(digits), _checked)
            turn.log("check the PIN", "it was entered")
        else:
            self.failed(turn, "pin_length")

    def give_up(self, turn: Turn) -> None:
        turn.remark("pin_failed")
        closing.hang_up(turn, "the PIN was not given", "bye")


def _checked(turn: Turn, result: PinResult | None) -> None:
    asking = turn.get(AskForPin)
    if result is PinResult.RIGHT:
        turn.close()
        verification.accept(turn)
        asking.then(turn)
    elif result is None:
        turn.failure = Failure.TOOL
        asking.failed(turn, "try_later")
    elif result is PinResult.LOCKED:
        turn.remark("pin_locked")
        if turn.state.phone.verified or not verification.is_possible(turn):
            asking.give_up(turn)
        else:  # the misses may be a stranger's, and a verified caller's are counted apart
            verification.require(turn, lambda _: None, "pin")
    elif asking.misses + 1 < _MOST_TRIES:
        turn.update(replace(asking, misses=asking.misses + 1))
        turn.remark("pin_wrong")
        turn.log("ask again", "the PIN was wrong")
    else:
        asking.give_up(turn)


class ChoosePin(_PinEntry):
    first: str = field(default="", repr=False)

    def ask(self, turn: Turn) -> None:
        turn.say("pin_again" if self.first else "pin_choose")

    def entered(self, turn: Turn, digits: str) -> None:
        if len(digits) != PIN_DIGITS:
            self.failed(turn, "pin_length")
        elif not self.first:
            turn.update(ChoosePin(first=digits))
        elif digits != self.first:
            turn.update(ChoosePin())
            self.failed(turn, "pin_differs")
        else:
            turn.close()
            plan.change(turn, PinChosen(digits))
            turn.remark("pin_set")
            turn.log("set a PIN", "the learner entered it twice")


def remove(turn: Turn) -> None:
    plan.change(turn, PinChosen(None))
    turn.remark("pin_removed")
    turn.log("remove the PIN", "the learner confirmed it")
