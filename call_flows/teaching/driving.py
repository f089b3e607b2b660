"""A learner who says that they are driving is not told to press a key for the rest of the call."""

from call_flows.core.commands import CALLER, Command, Request
from call_flows.core.turn import Layer, Turn


def _set(turn: Turn, request: Request) -> None:
    is_driving = turn.state.is_driving = request.subject != "off"
    turn.state.chooses_by_key = False
    turn.close_above(Layer.OVERLAY)  # an open menu has already been worded
    turn.remark("driving_on" if is_driving else "driving_off")
    turn.log("go by voice" if is_driving else "allow keys", "the learner said so")


COMMANDS = (Command("driving", _set, CALLER, rank=175),)
