"""Long lists, a page at a time. No total is counted, since that would read every row."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlmodel import Session

PAGE_ROWS = 50


@dataclass(frozen=True, slots=True)
class Page:
    rows: Sequence[Any]
    number: int
    has_more: bool


def page_of(session: Session, query: Any, number: int) -> Page:
    rows = session.exec(query.offset((number - 1) * PAGE_ROWS).limit(PAGE_ROWS + 1)).all()
    return Page(rows[:PAGE_ROWS], number, len(rows) > PAGE_ROWS)


def page_in(rows: Sequence[Any], number: int, size: int = PAGE_ROWS) -> Page:
    end = number * size
    return Page(rows[end - size : end], number, len(rows) > end)
