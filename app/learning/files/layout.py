"""Finds the header and the content rows of an uploaded file, among the ways to split it."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from app.core.errors import UserError
from app.learning.files.choices import Choices, HowRead
from app.learning.files.formats import read_tables
from app.learning.files.tables import (
    FIELD_NAMES_LINE,
    MOST_ROWS,
    MOST_ROWS_ABOVE_HEADER,
    TOO_MANY_ROWS,
    FileRow,
    Problem,
    Table,
)
from curriculum.language import plain
from curriculum.notation.marks import NUMBERING

Entry = TypeVar("Entry")
Columns = dict[str, int]  # by role
HeaderTest = Callable[[Sequence[str]], bool]

_LONGEST_HEADING_CHARS = 150  # a form's heading is its whole question
_LONGEST_QUOTE_CHARS = 40
_COMMENTS = ("# ", "//")
_ROWS_SHOWN = 4
_LONGEST_SAMPLED_CHARS = 200
_ROWS_SAMPLED = 200
_LINES_NAMED = 5


class DoubtError(Exception):
    """The teacher has to say how the file is to be read. The text says why."""


@dataclass(frozen=True, slots=True)
class ParsedFile(Generic[Entry]):
    entries: list[tuple[int, Entry]]  # each with its line; none while there is a doubt
    problems: list[Problem]  # rows that cannot be imported
    notes: list[str]  # what was assumed or passed by
    how: HowRead


@dataclass(frozen=True, slots=True)
class Layout:
    table: Table
    header: FileRow | None
    rows: list[FileRow]
    sheets: list[str]
    notes: list[str]
    doubt: str | None

    @property
    def usual_columns(self) -> list[int]:
        """The columns that most rows fill."""
        counts = Counter(column for row in self.rows for column in row.filled)
        usual = [n for n in sorted(counts) if 2 * counts[n] > max(counts.values())]
        return usual if len(usual) > 1 else sorted(n for n, _ in counts.most_common(2))

    @property
    def width(self) -> int:
        return max(len(row.cells) for row in (self.header, *self.rows) if row)

    def sample(self, column: int) -> list[str]:
        """Some of a column's filled cells."""
        rows = self.rows[:: len(self.rows) // _ROWS_SAMPLED + 1]
        cells = (cell for row in rows for cell in row.cells[column : column + 1])
        return [cell[:_LONGEST_SAMPLED_CHARS] for cell in cells if cell]

    def chosen_columns(self, choices: Choices) -> Columns:
        """The columns that the teacher has named, by number or by heading."""
        headings = [plain(cell) for cell in self.header.cells] if self.header else []
        columns = {}
        for role, name in choices.columns.items():
            if plain(name) in headings and not name.isdecimal():
                columns[role] = headings.index(plain(name))
            elif re.fullmatch("[0-9]{1,3}", name) and 0 < int(name) <= self.width:
                columns[role] = int(name) - 1
            else:
                raise DoubtError(f"it has no column {quoted(name)}")
        if len({*columns.values()}) < len(columns):
            raise DoubtError("one column was chosen twice")
        return columns

    def entries(
        self, read: Callable[[FileRow], Entry], width: int
    ) -> tuple[list[tuple[int, Entry]], list[Problem]]:
        """Parse each row with `read`, which raises ValueError to say what is wrong with it."""
        width = max(width, len(self.header.cells) if self.header else 0)
        entries, problems = [], []
        for row in self.rows:
            try:
                if len(row.cells) > width and not self.table.has_exact_cells:
                    raise ValueError(
                        f"it has {len(row.cells)} cells, not {width}; "
                        'put "quotes" around text that has a comma or semicolon in it'
                    )
                entries.append((row.line, read(row)))
            except ValueError as error:
                problems.append(Problem(row.line, str(error)))
        return entries, problems

    def how_read(self, columns: Columns, doubt: str | None = None) -> HowRead:
        rows = [row for row in (self.header, *self.rows[:_ROWS_SHOWN]) if row]
        top = [[*map(_shortened, row.cells), *[""] * (self.width - len(row.cells))] for row in rows]
        table, has_header = self.table, self.header is not None
        facts = (table.separator, table.sheet, self.sheets, table.guessed_encoding)
        return HowRead(top, columns, has_header, *facts, doubt)

    def in_doubt(self, error: DoubtError) -> ParsedFile[Entry]:
        return ParsedFile([], [], self.notes, self.how_read({}, str(error)))


def lay_out(data: bytes, choices: Choices, is_header: HeaderTest, is_half: HeaderTest) -> Layout:
    """Choose how to split the file: the first way that gives a header, or else the most even.

    A row that `is_half` a header, with only one heading that we know, counts only at the top.
    """
    tables, found = [], None
    for table in read_tables(data, choices):
        tables.append(table)
        if not found and choices.has_header is not False and choices.sheet in (None, table.sheet):
            found = _header(table, is_header)
        if found and table.sheet is None:
            break
    sheets = [table.sheet for table in tables if table.sheet and table.rows]
    if not any(table.rows or table.fault for table in tables):
        raise UserError("it is empty")
    if choices.sheet and choices.sheet not in sheets:
        raise UserError(f"it has no sheet {quoted(choices.sheet)}")
    tables = [t for t in tables if (t.rows or t.fault) and choices.sheet in (None, t.sheet)]
    tables.sort(key=_merit, reverse=True)
    is_deck = _names_its_fields(tables[0])
    if found and is_deck and found[0].sheet and found[0] is not tables[0]:
        found = None  # a deck's few odd notes do not outrank its many
    table = found[0] if found else tables[0]
    if table.fault:
        raise UserError(table.fault)
    first = next((n for n, row in enumerate(table.rows) if _is_content(row)), None)
    doubt = None if found else _doubt(tables, first)
    start = found[1] if found else 0 if is_deck else first or 0
    has_header = choices.has_header
    if has_header is None:
        has_header = bool(found) or _begins_with_a_header(table.rows[start:], is_half)
    header = table.rows[start] if has_header or is_deck else None
    rows = [row for row in table.rows[start + bool(header) :] if not _is_aside(row, header)]
    if len(rows) > MOST_ROWS:
        raise UserError(TOO_MANY_ROWS)
    if not rows:
        raise UserError("it has a header, and no rows below it")
    titles = (row for row in table.rows[:start] if row.line)
    notes = [f"Line {row.line} was taken for a title: {quoted(*row.cells)}." for row in titles]
    if table.guessed_encoding:
        notes.insert(0, f"It does not say its encoding, and was read as {table.guessed_encoding}.")
    if len(sheets) > 1:
        what = "notes with the fields" if is_deck else "sheet"
        notes.append(f"Only the {what} “{table.sheet}” {'were' if is_deck else 'was'} read.")
    return Layout(table, header, rows, sheets, notes, doubt)


def heading_words(cell: str) -> list[str]:
    """Split a heading such as "Phone_Number", "firstName" or "Español (es)" into plain words."""
    if len(cell) > _LONGEST_HEADING_CHARS:
        return []
    return re.findall(r"[^\W\d_]+|\d+", plain(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell)))


def quoted(*cells: str) -> str:
    return f"“{_shortened(', '.join(filter(None, cells)))}”"


def note_on(lines: Sequence[int], note: str) -> list[str]:
    """A note that names some lines, or no note if there are none."""
    more = f" and {len(lines) - _LINES_NAMED:,} more" * (len(lines) > _LINES_NAMED)
    named = ", ".join(map(str, lines[:_LINES_NAMED]))
    return [f"{note}: line{'s' * (len(lines) > 1)} {named}{more}."] if lines else []


def _shortened(text: str) -> str:
    return text[:_LONGEST_QUOTE_CHARS] + "…" * (len(text) > _LONGEST_QUOTE_CHARS)


def _header(table: Table, is_header: HeaderTest) -> tuple[Table, int] | None:
    """Find the header. Of several in a row take the last, since a title may look like one."""
    if _names_its_fields(table):
        return (table, 0) if is_header(table.rows[0].cells) else None
    found = None
    for n, row in enumerate(table.rows[:MOST_ROWS_ABOVE_HEADER]):
        if is_header(row.cells):
            found = table, n
        elif found:
            is_split = any(map(_is_content, table.rows[n:]))
            return found if is_split or table.sheet else None
    return found


def _names_its_fields(table: Table) -> bool:
    return any(row.line == FIELD_NAMES_LINE for row in table.rows[:1])


def _begins_with_a_header(rows: list[FileRow], is_half: HeaderTest) -> bool:
    """Whether the first row is half a header, or has a word above a column of ranks."""
    first, *others = rows[:_ROWS_SAMPLED]
    # A cell that the next row repeats is a tag, such as "Spanish", and no heading.
    below = others[0].cells if others else ()
    if is_half(["" if cell in below[n : n + 1] else cell for n, cell in enumerate(first.cells)]):
        return True
    if len(first.filled) < 3 or len(others) < 2:
        return False
    for n in first.filled:
        ranks = [row.cells[n] for row in others if n in row.filled]
        if ranks[1:] and all(map(str.isdecimal, ranks)) and not re.search(r"\d", first.cells[n]):
            return True
    return False


def _merit(table: Table) -> tuple[int, int]:
    """Score how evenly rows were split. A comma that is only punctuation gives ragged rows."""
    widths = Counter(len(row.filled) for row in table.rows if _is_content(row))
    evenness = widths.total() + max(widths.values(), default=0) + bool(table.fault)
    return evenness, table.plausibility


def _doubt(tables: list[Table], first_content: int | None) -> str | None:
    """Why the best of these ways to split a file without a header may not be the right one."""
    best, *others = tables
    if first_content is None:
        return "found no two columns"
    for other in others:
        if best.separator and _merit(other) == _merit(best) and other.rows != best.rows:
            return f"its separator may be {best.separator} or {other.separator}"
    return None


def _is_content(row: FileRow) -> bool:
    """Whether the row has two cells besides a bullet, and is no comment."""
    first = row.cells[0] if row.cells else ""
    is_bullet = bool(NUMBERING.fullmatch(f"{first} "))
    is_comment = first.startswith(_COMMENTS)
    return len(row.filled) - is_bullet > 1 and row.line != FIELD_NAMES_LINE and not is_comment


def _is_aside(row: FileRow, header: FileRow | None) -> bool:
    """Whether the row is a comment, or the header repeated on another page."""
    if not row.filled or row.cells[0].startswith(_COMMENTS):
        return True
    return header is not None and row.cells == header.cells
