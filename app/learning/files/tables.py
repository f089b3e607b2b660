"""The rows and cells that every kind of uploaded file is read into, and the limits on them."""

import html
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from app.core.errors import UserError

LARGEST_BYTES = 5_000_000
LARGEST_UNPACKED_BYTES = 25_000_000
MOST_ROWS = 20_000
MOST_ROWS_ABOVE_HEADER = 30
MOST_COLUMNS = 120  # Outlook writes over 90
FIELD_NAMES_LINE = 0  # of a row that names a deck's fields, in words that we may not know
TOO_MANY_ROWS = f"it has over {MOST_ROWS:,} rows; split it"
SAVE_AS = 'save it as xlsx or as "CSV UTF-8"'

_INVISIBLE = re.compile(
    r"\x1b\[[\d;]{0,20}m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
)
_SPREADSHEET_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|NUM|NULL|ERROR|DIV/0|SPILL)!)")
_LONGEST_MARKED_UP_CHARS = 5000
_TAGS = "a|b|i|u|em|strong|span|font|img|sub|sup|small|big|center|ul|ol|mark|ruby|audio|source"
_TAG = re.compile(rf"\[sound:[^\[\]]*\]|</?(?:{_TAGS})(?:[\s/][^<>]*)?>", re.IGNORECASE)
_BREAK = re.compile(r"<(?:br|hr|/?div|/?p|/?li|/?h\d)(?:[\s/][^<>]*)?>", re.IGNORECASE)
_EMPTY_LINE = re.compile(r"<br\s*/?>\s*<br|<div>\s*<br|<hr", re.IGNORECASE)
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}")
_ENTITY = re.compile(r"&#?\w{2,8};")


@dataclass(frozen=True, slots=True)
class Problem:
    line: int
    message: str


@dataclass(frozen=True, slots=True)
class FileRow:
    line: int
    cells: tuple[str, ...]  # without any empty ones at the end
    dates: frozenset[int] = frozenset()  # the columns that a spreadsheet holds as dates

    def cell(self, column: int) -> str:
        """The cell's text. Raises ValueError if a spreadsheet has corrupted what was typed."""
        text = self.cells[column] if column < len(self.cells) else ""
        if column in self.dates:
            raise ValueError("the spreadsheet has turned a cell into a date; format it as text")
        if _SPREADSHEET_ERROR.fullmatch(text):
            raise ValueError(f"a cell holds the spreadsheet's error {text}; type it in")
        return text

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]


@dataclass(slots=True)
class Table:
    """A sheet, a deck's notes of one type, or a text as one of the separators would split it."""

    rows: list[FileRow] = field(default_factory=list)  # those with a letter or a digit in them
    sheet: str | None = None
    separator: str | None = None
    plausibility: int = 0  # that the separator was meant as one, and not as punctuation
    has_exact_cells: bool = True  # False if a separator may also stand within a cell
    fault: str | None = None  # that matters only if this is the table that was meant
    guessed_encoding: str | None = None  # None if the file is Unicode, or the teacher named it


def check_size(size_bytes: int) -> None:
    if size_bytes > LARGEST_BYTES:
        limit = f"{LARGEST_BYTES // 10**6} MB"
        raise UserError(f"it is larger than {limit}; split it, or export a deck without its media")


def check_unpacked_size(size_bytes: int) -> None:
    if size_bytes > LARGEST_UNPACKED_BYTES:
        limit = f"{LARGEST_UNPACKED_BYTES // 10**6} MB"
        raise UserError(f"it unpacks to over {limit}; copy the list to a new file")


def tidy_row(line: int, cells: Iterable[str], dates: frozenset[int] = frozenset()) -> FileRow:
    tidy = [cell and _tidy(cell) for cell in islice(cells, MOST_COLUMNS)]
    while tidy and not tidy[-1]:
        tidy.pop()
    return FileRow(line, tuple(tidy), dates)


def filled(table: Table, rows: Iterable[FileRow]) -> Table:
    most = MOST_ROWS + MOST_ROWS_ABOVE_HEADER
    worded = (row for row in rows if re.search(r"[^\W_]", "".join(row.cells)))
    table.rows = list(islice(worded, most + 1))
    if len(table.rows) > most:
        raise UserError(TOO_MANY_ROWS)
    return table


def _tidy(cell: str) -> str:
    if re.search(r"[<&\[{]", cell):
        cell = _without_markup(cell[:_LONGEST_MARKED_UP_CHARS])
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).split())


def _without_markup(cell: str) -> str:
    """A card's text. A line break parts alternatives, and an empty line begins a note."""
    cell = _TAG.sub("", _CLOZE.sub(r"\1", cell))
    note = next((m for m in _EMPTY_LINE.finditer(cell) if _lines(cell[: m.start()])), None)
    first, *others = _lines(cell[: note.start()] if note else cell) or [""]
    is_example = re.compile(r"[.?!]$").search
    return "; ".join([first, *(e for e in others if is_example(first) or not is_example(e))])


def _lines(markup: str) -> list[str]:
    lines = (_ENTITY.sub(lambda m: html.unescape(m[0]), each) for each in _BREAK.split(markup))
    return [line.strip() for line in lines if line.strip()]
