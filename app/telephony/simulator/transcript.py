"""A call's turns as lines for a terminal."""

from collections.abc import Mapping
from typing import Any


def as_line(turn: Mapping[str, Any]) -> str:
    """One turn as `/api/calls` gives it."""
    remark = "interrupted" if turn["interrupted"] else turn["verdict"]
    parts = [f"{turn['speaker']:>7}:", turn["text"] or "…", f"({remark})" if remark else ""]
    return " ".join(parts).rstrip()
