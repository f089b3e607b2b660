"""Finds a roster's columns by the words in their headings, which may be a form's questions."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.learning.files.choices import Choices
from app.learning.files.layout import DoubtError, Layout, heading_words, quoted
from curriculum.names import names_for

NAME, SURNAME, PHONE = "name", "surname", "phone"

_FEWEST_DIGITS = 7
_PHONES = ("mobile", "phone", "contact")  # keys in names.yaml, the likeliest first
_GIVEN, _FULL, _PERSON = range(3)  # ranks of name columns


class RosterColumns(NamedTuple):
    """Each in the order in which they are tried: a row's first that is filled in counts."""

    names: list[int]
    surnames: list[int]  # all of them count
    phones: list[int]


def is_header(cells: Sequence[str]) -> bool:
    names, phones = ({*_ranked(cells, rank)} for rank in (_name_rank, _phone_rank))
    return bool(names and phones) and not any(map(has_a_number, cells))


def is_half_a_header(cells: Sequence[str]) -> bool:
    headings = (*_ranked(cells, _name_rank), *_ranked(cells, _phone_rank))
    return bool(headings) and not any(map(has_a_number, cells))


def has_a_number(cell: str) -> bool:
    is_a_date = re.search(r"\d/\d\d?/\d|^\d{4}-\d\d-\d\d|\d:\d\d", cell)
    is_rounded = re.search(r"\dE\+?\d", cell, re.IGNORECASE)
    return bool(is_rounded) or (len(re.findall(r"\d", cell)) >= _FEWEST_DIGITS and not is_a_date)


def is_mobile(label: str) -> bool:
    return _has(heading_words(label), "mobile")


def roster_columns(layout: Layout, choices: Choices) -> RosterColumns:
    """Raises DoubtError."""
    chosen = {role: [n] for role, n in layout.chosen_columns(choices).items()}
    if NAME in chosen and PHONE in chosen:
        return RosterColumns(chosen[NAME], chosen.get(SURNAME, []), chosen[PHONE])
    if layout.doubt:
        raise DoubtError(layout.doubt)
    if not layout.header:
        return _guessed(layout, chosen)
    cells = layout.header.cells
    used = {n for row in layout.rows for n in row.filled}
    with_numbers = {
        n for n in used if any(has_a_number(r.cells[n]) for r in layout.rows if r.cells[n:])
    }
    phones = chosen.get(PHONE) or _best(cells, _ranked(cells, _phone_rank), with_numbers)
    names = chosen.get(NAME) or _best(cells, _ranked(cells, _name_rank), used)
    if not phones or not names:
        raise DoubtError(f"it has no {'name' if phones else 'phone'} column")
    surnames = [n for n, cell in enumerate(cells) if _is_surname(heading_words(cell))]
    if not used.intersection(surnames) and NAME not in chosen:
        names.sort(key=lambda n: _name_rank(heading_words(cells[n])) != (_FULL,))
    return RosterColumns(names, chosen.get(SURNAME, surnames), phones)


def _best(cells: Sequence[str], ranked: list[int], used: set[int]) -> list[int]:
    """Those that are used, if any is. Two under one heading leave it open which is meant."""
    best = [n for n in ranked if n in used] or ranked[:1]
    if best[1:] and heading_words(cells[best[0]]) == heading_words(cells[best[1]]):
        raise DoubtError(f"two columns are named {quoted(cells[best[0]])}")
    return best


def _guessed(layout: Layout, chosen: dict[str, list[int]]) -> RosterColumns:
    usual = layout.usual_columns
    phone = max(usual, key=lambda n: sum(map(has_a_number, layout.sample(n))))
    if chosen or len(usual) != 2 or not any(map(has_a_number, layout.sample(phone))):
        raise DoubtError("found no header with the columns “Name” and “Phone”")
    return RosterColumns([sum(usual) - phone], [], [phone])


def _ranked(cells: Sequence[str], rank: Callable[[list[str]], tuple[int, ...] | None]) -> list[int]:
    ranks = ((rank(heading_words(cell)), n) for n, cell in enumerate(cells))
    return [n for _, n in sorted((each, n) for each, n in ranks if each is not None)]


def _has(words: list[str], key: str) -> bool:
    """Whether a heading holds one of the names under a key. "Parents" is "parent"."""
    line = f" {' '.join(words)} "
    return any(f" {name} " in line or f" {name}s " in line for name in names_for(key))


def _phone_rank(words: list[str]) -> tuple[int, ...] | None:
    """The learner's own goes before a parent's, and a mobile before a line at home or at work."""
    if _has(words, "not_theirs") or _has(words, "not_a_phone"):
        return None
    kind = next((n for n, key in enumerate(_PHONES) if _has(words, key)), None)
    if _has(words, "name") and kind == _PHONES.index("contact"):
        return None
    if kind is None:
        is_bare = all(word in names_for("number") or word in names_for("family") for word in words)
        return (2, 0, 0) if is_bare and _has(words, "number") else None
    place = _has(words, "home") + 2 * _has(words, "work")
    return _has(words, "family"), place, kind


def _name_rank(words: list[str]) -> tuple[int, ...] | None:
    if _is_anothers(words) or _is_surname(words) or _phone_rank(words) is not None:
        return None
    if _has(words, "surname"):
        return (_FULL,)
    if _has(words, "given_name"):
        return (_GIVEN,)
    if _has(words, "name"):
        return (_FULL,)
    return (_PERSON,) if len(words) == 1 and _has(words, "person") else None


def _is_surname(words: list[str]) -> bool:
    """Whether it is the surname alone, unlike "First and last name" and "Nombre y apellidos"."""
    if _is_anothers(words) or not _has(words, "surname"):
        return False
    line = " ".join(words)
    for name in sorted(names_for("surname"), key=len, reverse=True):
        line = line.replace(name, "")
    return not (_has(line.split(), "given_name") or _has(line.split(), "name"))


def _is_anothers(words: list[str]) -> bool:
    """Whether it is somebody else's name, or a name that the tutor does not greet with."""
    return any(_has(words, key) for key in ("family", "not_theirs", "not_a_name"))
