"""Finds the header and the content rows of an uploaded file, among the ways to split it."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from app.core.errors import UserError
from app.learning.files.misreading import MISREAD, misread_lines
from app.learning.files.tables import (
    ANKI_COLUMNS_LINE,
    MOST_ROWS,
    MOST_ROWS_ABOVE_HEADER,
    TOO_MANY_ROWS,
    FileRow,
    Problem,
    Table,
    read_tables,
)
from curriculum.language import plain

Entry = TypeVar("Entry")
Columns = dict[str, int]  # by what each holds
HeaderReader = Callable[[Sequence[str]], Columns | None]

_LONGEST_HEADING_CHARS = 60
_LONGEST_QUOTE_CHARS = 40


@dataclass(frozen=True, slots=True)
class ParsedFile(Generic[Entry]):
    entries: list[tuple[int, Entry]]  # each with its line
    problems: list[Problem]  # rows that cannot be imported
    notes: list[str]  # what was assumed or passed by


@dataclass(frozen=True, slots=True)
class Layout:
    header: FileRow | None
    columns: Columns | None  # None without a header
    rows: list[FileRow]
    has_exact_cells: bool
    is_unicode: bool
    notes: list[str]

    @property
    def usual_columns(self) -> list[int]:
        """The columns that most rows fill, without a first one that only numbers the rows."""
        counts = Counter(column for row in self.rows for column in row.filled)
        usual = [n for n in sorted(counts) if 2 * counts[n] > max(counts.values())]
        usual = usual if len(usual) > 1 else sorted(n for n, _ in counts.most_common(2))
        firsts = (row.cells[usual[0]] for row in self.rows if usual[0] in row.filled)
        is_numbering = len(usual) > 2 and all(re.fullmatch(r"\d{1,5}\W?", c) for c in firsts)
        return usual[is_numbering:]

    def entries(
        self, read: Callable[[FileRow], Entry], alphabets: Mapping[int, str]
    ) -> tuple[list[tuple[int, Entry]], list[Problem]]:
        """Parse each row with `read`, which raises ValueError to say what is wrong with it.

        `alphabets` has the columns that it reads, each with the accented letters that it may hold.
        """
        misread = set() if self.is_unicode else misread_lines(self.rows, alphabets)
        width = len(self.header.cells) if self.header else max(alphabets) + 1
        entries, problems = [], []
        for row in self.rows:
            try:
                if row.line in misread:
                    raise ValueError(MISREAD)
                if len(row.cells) > width and not self.has_exact_cells:
                    raise ValueError(
                        f"it has {len(row.cells)} cells, not {width}; "
                        'put "quotes" around text that has a comma or semicolon in it'
                    )
                entries.append((row.line, read(row)))
            except ValueError as error:
                problems.append(Problem(row.line, str(error)))
        return entries, problems


def lay_out(data: bytes, columns_in: HeaderReader, wanted: str) -> Layout:
    """Choose how to split the file: the first way that gives a header, or else the most even."""
    tables, found = [], None
    for table in read_tables(data):
        tables.append(table)
        found = found or _header(table, columns_in)
        if found and table.sheet is None:
            break
    if not any(table.rows or table.fault for table in tables):
        raise UserError("it is empty")
    table, start, columns = found or (max(tables, key=_evenness), -1, None)
    if table.fault:
        raise UserError(table.fault)
    header = table.rows[start] if found else None
    if not found:
        pairs = (n for n, row in enumerate(table.rows) if _is_content(row))
        if (first := next(pairs, None)) is None:
            raise UserError(f"found no two columns; give {wanted}, with a comma or a tab between")
        start = first - 1
    above = [row for row in table.rows[: start + 1] if row is not header and row.line]
    titles = (f"Line {row.line} was taken for a title: {quoted(*row.cells)}." for row in above)
    notes = [*titles] if table.is_unicode else ["It was read as Windows-1252.", *titles]
    if any(other.sheet and other.rows and other is not table for other in tables):
        notes.append(f"Only the sheet “{table.sheet}” was read.")
    rows = [row for row in table.rows[start + 1 :] if not _is_aside(row, header)]
    if len(rows) > MOST_ROWS:
        raise UserError(TOO_MANY_ROWS)
    if not rows:
        raise UserError("it has a header, and no rows below it")
    return Layout(header, columns, rows, table.has_exact_cells, table.is_unicode, notes)


def heading_words(cell: str) -> list[str]:
    """Split a heading such as "Phone_Number", "firstName" or "Español (es)" into plain words."""
    if len(cell) > _LONGEST_HEADING_CHARS:
        return []
    return re.findall(r"[^\W_]+", plain(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell)))


def quoted(*cells: str) -> str:
    text = ", ".join(filter(None, cells))
    return f"“{text[:_LONGEST_QUOTE_CHARS]}{'…' if len(text) > _LONGEST_QUOTE_CHARS else ''}”"


def _header(table: Table, columns_in: HeaderReader) -> tuple[Table, int, Columns] | None:
    """Find the header. Of several in a row take the last, since a title may look like one."""
    found = None
    for n, row in enumerate(table.rows[:MOST_ROWS_ABOVE_HEADER]):
        if columns := columns_in(row.cells):
            found = table, n, columns
        elif found:
            is_split = any(map(_is_content, table.rows[n:]))
            return found if is_split or table.sheet else None
    return found


def _evenness(table: Table) -> int:
    """Score how evenly rows were split. A comma that is only punctuation gives ragged rows."""
    widths = Counter(len(row.filled) for row in table.rows if _is_content(row))
    return widths.total() + max(widths.values(), default=0) + bool(table.fault)


def _is_content(row: FileRow) -> bool:
    is_comment = row.cells[:1] and row.cells[0].startswith("# ")
    return len(row.filled) > 1 and row.line != ANKI_COLUMNS_LINE and not is_comment


def _is_aside(row: FileRow, header: FileRow | None) -> bool:
    """Whether the row is a comment, or the header repeated on another page."""
    if not row.cells or row.cells[0].startswith("# "):
        return True
    return header is not None and row.cells == header.cells
