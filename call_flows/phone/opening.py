"""What comes before the greeting: on a call of ours the person, and then any PIN."""

from call_flows.phone import answering, pin
from call_flows.phone.asking import Then
from call_flows.turn import Turn


def begin(turn: Turn, greet: Then) -> None:
    occasion = turn.occasion
    phone = turn.state.phone = occasion.phone
    if occasion.handed_over:
        pin.ask_if_set(turn, greet)
    elif phone.rejoined:
        greet(turn)
    elif phone.purpose:
        answering.begin(turn, greet)
    else:
        if phone.has_pin:
            turn.remark("pin_hello")
        pin.ask_if_set(turn, greet)
