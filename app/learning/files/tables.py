"""Splits an uploaded file into rows of cells: CSV, TSV, xlsx, Anki's export or pasted text."""

import csv
import html
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date, time, timedelta
from itertools import islice, takewhile
from typing import Any

from app.core.errors import UserError

LARGEST_BYTES = 5_000_000
MOST_ROWS = 20_000
MOST_ROWS_ABOVE_HEADER = 30
ANKI_COLUMNS_LINE = 0  # of a row that names the columns, in words that we may not know
TOO_MANY_ROWS = f"it has over {MOST_ROWS:,} rows; split it"
SAVE_AS = 'save it as xlsx or as "CSV UTF-8"'

_LARGEST_UNPACKED_BYTES = 25_000_000
_MOST_COLUMNS = 60
_LAST_ROW_OF_A_SHEET = 2**20
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_GARBLED = re.compile(r"[\x80-\x9f\ufffd]|[ÃÂ][¡-¿]")
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]{0,20}m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
)
_LINE_END = re.compile(r"\r\n|\r|\n")
_SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|", "colon": ":", "space": " "}
_TYPED_SEPARATORS = [re.compile(each) for each in (r"\s[-–—]\s", "=", r":\s", r"\s\s")]
_EXCEL_SEPARATOR = re.compile(r'"?sep=([,;|\t:])', re.IGNORECASE)
_ANKI_HEADING = re.compile(
    r'"?#(separator|html|tags|columns|notetype|deck|(?:tags|guid|notetype|deck) column):(.*)',
    re.IGNORECASE,
)
_ABOVE_ANKI_NOTES = re.compile(rf"{_ANKI_HEADING.pattern}|```|\s*$", re.IGNORECASE)
_ANKI_MARKUP = re.compile(r"\[sound:[^\]]*\]|</?[a-zA-Z][^<>]*>")
_ANKI_BREAK = re.compile(r"<(br|/?div|/?p|/?li)\b[^<>]*>", re.IGNORECASE)
_SPREADSHEET_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|NUM|NULL|ERROR|DIV/0|SPILL)!)")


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
        if _GARBLED.search(text):
            raise ValueError("a cell's accents were garbled by an earlier saving; type it again")
        return text

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]


@dataclass(slots=True)
class Table:
    """A sheet of a workbook, or a text as one of the separators would split it."""

    rows: list[FileRow] = field(default_factory=list)  # those with a letter or a digit in them
    sheet: str | None = None
    has_exact_cells: bool = True  # False if a separator may have been meant as punctuation
    fault: str | None = None  # that matters only if this is the table that was meant
    is_unicode: bool = True  # False if it was read as Windows-1252, which is only a guess


def read_tables(data: bytes) -> Iterator[Table]:
    """The ways to read the file, the likeliest first. Raises UserError."""
    check_size(len(data))
    if is_workbook(data):
        return _sheets(data)
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise UserError(f"it is an old or locked workbook, a PDF or rich text; {SAVE_AS}")
    return _texts(data)


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def check_size(size_bytes: int) -> None:
    if size_bytes > LARGEST_BYTES:
        raise UserError(f"it is larger than {LARGEST_BYTES // 10**6} MB; split it")


def _texts(data: bytes) -> Iterator[Table]:
    from charset_normalizer import from_bytes

    # However odd its words look, the text is wanted: they are checked line by line.
    decoded = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if decoded is None or "\0" in (text := str(decoded)):
        raise UserError(f"it is not text, or its encoding is unknown; {SAVE_AS}")
    is_unicode = decoded.encoding != "cp1252" or text.isascii()
    lines = _LINE_END.split(text.removeprefix("\ufeff"))
    return (replace(table, is_unicode=is_unicode) for table in _splits(lines))


def _splits(lines: list[str]) -> Iterator[Table]:
    top = list(takewhile(_ABOVE_ANKI_NOTES.match, lines))
    heading = {found[1].lower(): found[2] for line in top if (found := _ANKI_HEADING.match(line))}
    if heading:
        yield from _anki(lines, heading, len(top))
    elif named := _EXCEL_SEPARATOR.match(lines[0]):
        yield _split(lines, named[1], skipped=1)
    else:
        yield from (_split(lines, separator) for separator in "\t;,|")
        yield from (_split_typed(lines, separator) for separator in _TYPED_SEPARATORS)


def _split(lines: list[str], separator: str, skipped: int = 0) -> Table:
    table = Table(has_exact_cells=separator == "\t")

    def reader(some: list[str], strict: bool = False) -> Any:
        ended = (f"{line}\n" for line in some)
        return csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=strict)

    def rows() -> Iterator[FileRow]:
        cells_of, start = reader(lines[skipped:]), skipped
        try:
            for cells in cells_of:
                if (end := skipped + cells_of.line_num) > start + 1:
                    list(reader(lines[start:end], strict=True))  # or it would swallow rows
                yield _row(start + 1, cells)
                start = end
        except csv.Error:
            table.fault = f"line {start + 1} is too long, or opens a quotation that never closes"

    return _filled(table, rows())


def _split_typed(lines: list[str], separator: re.Pattern[str]) -> Table:
    cells = (separator.split(line.strip(), maxsplit=1) for line in lines)
    return _filled(Table(), (_row(n, each) for n, each in enumerate(cells, 1) if any(each)))


def _anki(lines: list[str], heading: dict[str, str], skipped: int) -> Iterator[Table]:
    """Split Anki's export. A spreadsheet that has saved it leaves separators after each setting."""
    values = {name: re.sub(r'(?<=.)[,;\t"]+$', "", value) for name, value in heading.items()}
    named = values.get("separator")
    separators = "\t;,|" if named is None else _SEPARATORS.get(named.strip().lower(), named)
    if named is not None and separators not in _SEPARATORS.values():
        raise UserError(f"its #separator is {named!r}; give one of {', '.join(_SEPARATORS)}")
    numbers = (value.strip() for name, value in values.items() if name.endswith(" column"))
    hidden = {int(number) - 1 for number in numbers if re.fullmatch(r"\d{1,3}", number)}
    is_html = values.get("html", "").strip().lower() == "true"

    def field_text(cell: str) -> str:
        if not is_html:
            return re.sub(r"\[sound:[^\]]*\]", "", cell)
        return html.unescape(_ANKI_MARKUP.sub("", _ANKI_BREAK.sub(" ", cell)))

    # Saved again, it may have another separator than the one that it names.
    for separator in dict.fromkeys(separators + "\t;,"):
        table = _split(lines, separator, skipped)
        if "columns" in values:
            table.rows.insert(0, _row(ANKI_COLUMNS_LINE, values["columns"].split(separator)))
        table.rows = [
            _row(row.line, [field_text(c) for n, c in enumerate(row.cells) if n not in hidden])
            for row in table.rows
        ]
        table.has_exact_cells = True
        yield table


def _sheets(data: bytes) -> Iterator[Table]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked_bytes = sum(entry.file_size for entry in archive.infolist())
        if unpacked_bytes > _LARGEST_UNPACKED_BYTES:
            limit = f"{_LARGEST_UNPACKED_BYTES // 10**6} MB"
            raise UserError(f"it unpacks to over {limit}; copy the list to a new workbook")
        with warnings.catch_warnings(action="ignore"):  # about styles and the like
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            tables = [_filled(Table(sheet=sheet.title), _sheet_rows(sheet)) for sheet in sheets]
    except UserError:
        raise
    except Exception:  # openpyxl passes on whatever a broken part causes
        raise UserError(f"it is damaged, or not an xlsx workbook; {SAVE_AS}") from None
    return iter(tables)


def _sheet_rows(sheet: Any) -> Iterator[FileRow]:
    sheet.reset_dimensions()  # some programs state them wrongly
    rows = islice(sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True), _LAST_ROW_OF_A_SHEET)
    for line, values in enumerate(rows, 1):
        if values.count(None) < len(values):
            dates = (n for n, value in enumerate(values) if isinstance(value, date | timedelta))
            yield _row(line, map(_shown, values), frozenset(dates))


def _shown(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case float() if value.is_integer():
            return str(int(value))
        case time():
            return f"{value.hour}:{value.minute:02}"
    return str(value)


def _row(line: int, cells: Iterable[str], dates: frozenset[int] = frozenset()) -> FileRow:
    tidy = [
        cell and " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).split())
        for cell in islice(cells, _MOST_COLUMNS)
    ]
    while tidy and not tidy[-1]:
        tidy.pop()
    return FileRow(line, tuple(tidy), dates)


def _filled(table: Table, rows: Iterable[FileRow]) -> Table:
    most = MOST_ROWS + MOST_ROWS_ABOVE_HEADER
    worded = (row for row in rows if re.search(r"[^\W_]", "".join(row.cells)))
    table.rows = list(islice(worded, most + 1))
    if len(table.rows) > most:
        raise UserError(TOO_MANY_ROWS)
    return table
