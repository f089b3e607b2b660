"""The gate: until a caller has shown who they are, they hear nothing personal."""

from call_flows.core.state import CallState


def is_shut(state: CallState) -> bool:
    return any(mode.is_gate for mode in state.modes)
