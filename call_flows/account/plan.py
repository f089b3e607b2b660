"""The learner's calls and texts as they stand in this call, and their clock."""

from datetime import datetime, time

from call_flows.contract.phone import PhoneChange, amended
from call_flows.core.turn import Turn
from curriculum import times


def change(turn: Turn, wanted: PhoneChange) -> None:
    turn.changes.append(wanted)
    turn.state.phone = amended(turn.state.phone, wanted)


def local_now(turn: Turn) -> datetime:
    return turn.now.astimezone(turn.state.zone or turn.now.tzinfo)


def may_ring_at(turn: Turn, at: time) -> bool:
    return turn.state.phone.earliest <= at < turn.state.phone.latest


def say_hours(turn: Turn) -> None:
    phone = turn.state.phone
    turn.remark("call_hours", start=spoken(turn, phone.earliest), end=spoken(turn, phone.latest))


def spoken(turn: Turn, at: time) -> str:
    return times.spoken(at, turn.course.learner_language)
