"""Which questions, stories and scenes a learner has had, so that they take turns."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from zlib import crc32

from call_flows.contract.value import Value
from call_flows.core.turn import Turn

NEVER = 10**6  # days ago
_MOST_KEPT = 400


class _TalkedInCall(Value):
    keys: frozenset[str] = frozenset()


def note(turn: Turn, name: str) -> None:
    key, habits = _key(turn, name), turn.state.progress.habits
    others = (each for each in habits.talked if each[0] != key)
    talked = (*others, (key, turn.today))[-_MOST_KEPT:]
    turn.state.progress.habits = replace(habits, talked=talked)
    turn.keep(_TalkedInCall(turn.memo(_TalkedInCall).keys | {key}))


def days_ago(turn: Turn, name: str) -> int:
    day: date | None = dict(turn.state.progress.habits.talked).get(_key(turn, name))
    return (turn.today - day).days if day else NEVER


def latest(turn: Turn, names: Iterable[str]) -> str | None:
    """Which of them the learner had last, in this call or an earlier one."""
    by_key = {_key(turn, name): name for name in names}
    talked = reversed(turn.state.progress.habits.talked)
    return next((by_key[key] for key, _ in talked if key in by_key), None)


def in_this_call(turn: Turn, name: str) -> bool:
    return _key(turn, name) in turn.memo(_TalkedInCall).keys


def _key(turn: Turn, name: str) -> str:
    """A short stand-in for the name, since progress is saved after every turn."""
    return f"{crc32(f'{turn.course.id}/{name}'.encode()):x}"
