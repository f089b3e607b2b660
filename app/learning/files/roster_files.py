"""Reading a class's roster: names, and phone numbers as people type them."""

import re
from functools import partial
from typing import NamedTuple
from zoneinfo import ZoneInfo

import phonenumbers

from app.core.errors import UserError
from app.core.phone_numbers import likely_zone
from app.core.typed_numbers import read_number
from app.learning.files import roster_columns as headings
from app.learning.files.choices import Choices
from app.learning.files.layout import DoubtError, ParsedFile, lay_out, note_on, quoted
from app.learning.files.roster_columns import NAME, PHONE, SURNAME, RosterColumns
from app.learning.files.tables import SAVE_AS, FileRow
from curriculum.notation.sayable import stray_in_name

_LONGEST_NAME_CHARS = 100
_ROUNDED = re.compile(r"\d[.,]?\d*e\+?\d+", re.IGNORECASE)
_SURNAME_FIRST = re.compile(r"([^,]+),(?! ?(?:jr|sr|ii|iii|iv)\b)([^,]+)", re.IGNORECASE)
_BETWEEN_GOOGLES_NUMBERS = ":::"


class RosterEntry(NamedTuple):
    name: str
    phone: str  # E.164
    timezone: str


def read_roster(
    data: bytes, country: str | None, zone: ZoneInfo, choices: Choices | None = None
) -> ParsedFile[RosterEntry]:
    """Parse a roster. A number with no country code is in `country`. Raises UserError."""
    choices = choices or Choices()
    layout = lay_out(data, choices, headings.is_header, headings.is_half_a_header)
    try:
        columns = headings.roster_columns(layout, choices)
    except DoubtError as error:
        return layout.in_doubt(error)
    read = partial(_pupil, columns, country, zone, layout.table.guessed_encoding)
    used = sorted(n for each in columns for n in each)
    entries, problems = layout.entries(read, max(*layout.usual_columns, *used) + 1)
    distinct = {(p.name.casefold(), p.phone): (line, p) for line, p in reversed(entries)}
    notes = layout.notes
    if header := layout.header:
        if len(header.filled) > len(used):
            read_cells = (quoted(cell) for n, cell in enumerate(header.cells) if n in used)
            notes.append(f"Only {', '.join(read_cells)} were read.")
        for n in columns.phones[1:]:
            lines = [row.line for row in layout.rows if _phone_column(columns, row) == n]
            notes += note_on(lines, f"The number is from {quoted(header.cells[n])}")
    if repeats := len(entries) - len(distinct):
        notes.append(f"Rows that repeat an earlier one were passed by: {repeats:,}.")
    roles = zip((NAME, SURNAME, PHONE), columns, strict=True)
    how = layout.how_read({role: each[0] for role, each in roles if each})
    return ParsedFile(sorted(distinct.values()), problems, notes, how)


def checked_country(code: str) -> str:
    if code.upper() not in phonenumbers.SUPPORTED_REGIONS:
        raise UserError(f"{code!r} is no country; give its two letters, such as US, GB or MX")
    return code.upper()


def _pupil(
    columns: RosterColumns, country: str | None, zone: ZoneInfo, encoding: str | None, row: FileRow
) -> RosterEntry:
    name = _name(columns, row)
    if not re.search(r"\w", name):
        raise ValueError(f"{quoted(*row.cells)} has no name; fill it in")
    if len(name) > _LONGEST_NAME_CHARS:
        raise ValueError(f"{quoted(name)} is over {_LONGEST_NAME_CHARS} characters; shorten it")
    if stray := stray_in_name(name, is_strict=bool(encoding)):
        cause = f"the file's encoding may not be {encoding}: choose another, or {SAVE_AS}"
        cause = cause if encoding else "a wrong encoding may have garbled it; type it again"
        raise ValueError(f"{quoted(name)} has “{stray}” in it, so {cause}")
    typed = row.cell(_phone_column(columns, row)).partition(_BETWEEN_GOOGLES_NUMBERS)[0].strip()
    if not typed:
        raise ValueError(f"{quoted(name)} has no phone number; fill it in")
    phone = _phone(typed, country)
    return RosterEntry(name, phone, likely_zone(phone, zone))


def _name(columns: RosterColumns, row: FileRow) -> str:
    """The given name first, since the tutor greets with it."""
    name = next(filter(None, map(row.cell, columns.names)), "")
    if turned := _SURNAME_FIRST.fullmatch(name):
        name = f"{turned[2]} {turned[1]}".strip()
    surname = " ".join(filter(None, map(row.cell, columns.surnames)))
    return name if name.endswith(f" {surname}") else f"{name} {surname}".strip()


def _phone_column(columns: RosterColumns, row: FileRow) -> int:
    """The first that the row fills, or one that the cell before it labels a mobile."""
    filled = [n for n in columns.phones if n in row.filled]
    mobiles = [n for n in filled if n and headings.is_mobile(row.cells[n - 1])]
    return (mobiles or filled or columns.phones)[0]


def _phone(typed: str, country: str | None) -> str:
    if _ROUNDED.fullmatch(typed):
        raise ValueError(f"a spreadsheet has rounded the number to {typed}; format it as text")
    try:
        return read_number(re.sub(r"^(\d{7,})[.,]0$", r"\1", typed), country)
    except ValueError as error:
        raise ValueError(f"{quoted(typed)} {error}") from None
