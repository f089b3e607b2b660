"""Until a caller has shown who they are, they hear nothing personal and can change nothing."""

from call_flows.interlude import Interlude
from call_flows.state import Action, Request, State
from call_flows.turn import Turn

_OPEN_TO_ANYONE = {
    *(Action.REPEAT, Action.SLOWER, Action.WAIT, Action.RESUME, Action.GOODBYE),
    *(Action.STOP_CALLS, Action.LIMIT_CALLS, Action.TEACHER, Action.MESSAGE),
}
_ANSWERS = {Action.YES, Action.NO, Action.SKIP, Action.LEAVE}


class Gate(Interlude):
    """A question that must be passed before the learner is greeted."""


def is_shut(state: State) -> bool:
    return any(isinstance(interlude, Gate) for interlude in state.interludes)


def refuses(turn: Turn, request: Request) -> bool:
    answers_another = request.action in _ANSWERS and not isinstance(turn.interlude, Gate)
    return is_shut(turn.state) and request.action not in _OPEN_TO_ANYONE and not answers_another
