"""Reading a class's roster: names, and phone numbers as people type them."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple
from zoneinfo import ZoneInfo

import phonenumbers

from app.core.errors import UserError
from app.core.phone_numbers import likely_zone
from app.core.typed_numbers import read_number
from app.learning.files.layout import Columns, Layout, ParsedFile, heading_words, lay_out, quoted
from app.learning.files.misreading import WESTERN_LETTERS
from app.learning.files.tables import FileRow
from curriculum.names import names_for

_LONGEST_NAME_CHARS = 100
_PHONE, _NAME, _SURNAME = "phone", "name", "surname"
# The keys in names.yaml that hold each column's headings, the likeliest first.
_HEADINGS = {
    _PHONE: ("mobile", "phone", "contact"),
    _NAME: ("name", "person"),
    _SURNAME: ("surname",),
}
_ROUNDED = re.compile(r"\d[.,]?\d*e\+?\d+", re.IGNORECASE)


class RosterEntry(NamedTuple):
    name: str
    phone: str  # E.164
    timezone: str


def read_roster(data: bytes, country: str | None, zone: ZoneInfo) -> ParsedFile[RosterEntry]:
    """Parse a roster. A number with no country code is in `country`. Raises UserError."""
    layout = lay_out(data, _columns_in, "each learner's name and phone number")
    columns = layout.columns or _guessed_columns(layout)
    read = partial(_pupil, columns, country, zone)
    entries, problems = layout.entries(read, dict.fromkeys(columns.values(), WESTERN_LETTERS))
    distinct = {(p.name.casefold(), p.phone): (line, p) for line, p in reversed(entries)}
    notes = layout.notes
    if layout.header and len(layout.header.filled) > len(columns):
        read_cells = (layout.header.cells[n] for n in sorted(columns.values()))
        notes.append(f"Only {quoted(*read_cells)} were read.")
    if repeats := len(entries) - len(distinct):
        notes.append(f"Rows that repeat an earlier one were passed by: {repeats:,}.")
    return ParsedFile(sorted(distinct.values()), problems, notes)


def checked_country(code: str) -> str:
    if code.upper() not in phonenumbers.SUPPORTED_REGIONS:
        raise UserError(f"{code!r} is no country; give its two letters, such as US, GB or MX")
    return code.upper()


def _columns_in(cells: Sequence[str]) -> Columns | None:
    headings = [_heading(cell) for cell in cells]
    columns: Columns = {}
    for kind, keys in _HEADINGS.items():
        listed = (each for key in keys for each in names_for(key))
        if heading := next((each for each in listed if each in headings), None):
            if headings.count(heading) > 1:
                raise UserError(f"two columns are named {quoted(heading)}; rename one")
            columns[kind] = headings.index(heading)
    if _PHONE not in columns and "number" in headings:
        columns[_PHONE] = headings.index("number")
    return columns if {_PHONE, _NAME} <= columns.keys() else None


def _heading(cell: str) -> str | None:
    words, padding, whose = heading_words(cell), names_for("roster_padding"), names_for("whose")
    if set(words) <= padding.keys():
        return "number" if " ".join(words) in names_for("number") else None
    words = [word for word in words if word not in padding]
    if len(words) == 1 and len(heading_words(cell)) > 1 and words[0] in whose:
        return None  # a student number
    return " ".join([word for word in words if word not in whose] or words)


def _guessed_columns(layout: Layout) -> Columns:
    def numbers_in(column: int) -> int:
        cells = (row.cells[column] for row in layout.rows if column in row.filled)
        return sum(len(re.findall(r"\d", cell)) > 6 for cell in cells)

    usual = layout.usual_columns
    phone = max(usual, key=numbers_in)
    if len(usual) != 2 or not numbers_in(phone):
        raise UserError("found no header with the columns “Name” and “Phone”; add one")
    return {_PHONE: phone, _NAME: sum(usual) - phone}


def _pupil(columns: Columns, country: str | None, zone: ZoneInfo, row: FileRow) -> RosterEntry:
    parts = (row.cell(columns[kind]) for kind in (_NAME, _SURNAME) if kind in columns)
    name, typed = " ".join(filter(None, parts)), row.cell(columns[_PHONE])
    if not re.search(r"\w", name):
        raise ValueError(f"{quoted(*row.cells)} has no name; fill it in")
    if len(name) > _LONGEST_NAME_CHARS:
        raise ValueError(f"{quoted(name)} is over {_LONGEST_NAME_CHARS} characters; shorten it")
    if not typed:
        raise ValueError(f"{quoted(name)} has no phone number; fill it in")
    phone = _phone(typed, country)
    return RosterEntry(name, phone, likely_zone(phone, zone))


def _phone(typed: str, country: str | None) -> str:
    if _ROUNDED.fullmatch(typed):
        raise ValueError(f"a spreadsheet has rounded the number to {typed}; format it as text")
    try:
        return read_number(re.sub(r"^(\d{7,})[.,]0$", r"\1", typed), country)
    except ValueError as error:
        raise ValueError(f"{quoted(typed)} {error}") from None
