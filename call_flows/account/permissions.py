"""Whether this caller may give a command, on this call."""

from call_flows.account import gate, verification
from call_flows.core.commands import Access, Request
from call_flows.core.turn import Turn

_ANSWERS = {"yes", "no", "skip", "leave"}


def permits(turn: Turn, request: Request) -> bool:
    """If it may not go ahead, the caller is told why, or is first asked to verify themselves."""
    command = turn.registry.commands[request.command]
    answers_another = command.name in _ANSWERS and not turn.mode.is_gate
    if gate.is_shut(turn.state) and command.access is not Access.ANYONE and not answers_another:
        turn.log("ask again", "nothing else can be done until the caller is known")
        return False
    is_missing = command.is_feature and command.name not in turn.context.offers
    if refusal := command.refusal(turn) or ("not_on_this_call" if is_missing else None):
        turn.remark(refusal)
        turn.log("decline", f"this call cannot offer: {command.name}")
        return False
    is_open = command.access is not Access.VERIFIED or command.harmless(turn, request)
    if not (is_open or turn.state.phone.verified):
        verification.require(turn, lambda turn: turn.perform(request), command.name)
        return False
    return True
