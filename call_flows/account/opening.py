"""What comes before the greeting: who is on the line, and then any PIN."""

from functools import partial

from call_flows.account import answering, daily, household, pin
from call_flows.account.asking import Afterwards
from call_flows.core.turn import Then, Turn


def begin(turn: Turn, greet: Then) -> None:
    call_context = turn.context
    phone = turn.state.phone = call_context.phone
    if call_context.handed_over:
        pin.ask_if_set(turn, greet)
    elif phone.rejoined:
        greet(turn)
    elif phone.purpose:
        answering.begin(
            turn, partial(_after_ring_back, greet) if phone.offers_daily_call else greet
        )
    elif call_context.asks_who:
        turn.remark("pin_hello")
        turn.open(household.WhoIsCalling(then=greet))
        turn.log("ask who is calling", "several learners share this phone")
    else:
        if phone.has_pin:
            turn.remark("pin_hello")
        pin.ask_if_set(turn, greet)


def _after_ring_back(greet: Then, turn: Turn) -> None:
    """The daily call that they asked for comes first, and the lesson after it."""
    turn.open(Afterwards(greet))
    turn.open(daily.Offer())
