"""Reads the visible sheets of a workbook: xlsx, xls or ods. Each reader may raise anything."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from datetime import date, time, timedelta
from itertools import chain, islice, repeat
from typing import Any

from app.learning.files.tables import MOST_COLUMNS, FileRow, Table, filled, tidy_row

_LAST_ROW_OF_A_SHEET = 2**20
_ODF = "{urn:oasis:names:tc:opendocument:xmlns:%s:1.0}"
_OFFICE, _STYLE, _TABLE, _TEXT = (_ODF % each for each in ("office", "style", "table", "text"))


def read_xlsx(data: bytes) -> list[Table]:
    import openpyxl

    def rows(sheet: Any) -> Iterable[Iterable[object]]:
        sheet.reset_dimensions()  # some programs state them wrongly
        return islice(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), _LAST_ROW_OF_A_SHEET)

    with warnings.catch_warnings(action="ignore"):  # about styles and the like
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        return [_table(sheet.title, enumerate(rows(sheet), 1)) for sheet in sheets]


def read_xls(data: bytes) -> list[Table]:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, ragged_rows=True, logfile=io.StringIO())

    def value(cell: Any) -> object:
        match cell.ctype:
            case xlrd.XL_CELL_DATE:
                moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
                return moment.time() if cell.value < 1 else moment
            case xlrd.XL_CELL_ERROR:
                return xlrd.error_text_from_code[cell.value]
            case xlrd.XL_CELL_BOOLEAN:
                return bool(cell.value)
        return cell.value

    return [
        _table(sheet.name, enumerate((map(value, row) for row in sheet.get_rows()), 1))
        for sheet in book.sheets()
        if not sheet.visibility
    ]


def read_ods(archive: zipfile.ZipFile) -> list[Table]:
    """Read the XML itself. Libraries write out every repeated cell, which may be billions."""
    from defusedxml.ElementTree import fromstring

    content = fromstring(archive.read("content.xml"))
    hidden = {
        style.get(f"{_STYLE}name")
        for style in content.iter(f"{_STYLE}style")
        if any(each.get(f"{_TABLE}display") == "false" for each in style)
    }
    return [
        _table(sheet.get(f"{_TABLE}name", ""), _ods_rows(sheet))
        for sheet in content.iter(f"{_TABLE}table")
        if sheet.get(f"{_TABLE}style-name") not in hidden
    ]


def _ods_rows(sheet: Any) -> Iterator[tuple[int, list[object]]]:
    line = 1
    for row in sheet.iter(f"{_TABLE}table-row"):
        runs = (repeat(_ods_value(cell), _repeats(cell, "columns")) for cell in row)
        values, times = list(islice(chain.from_iterable(runs), MOST_COLUMNS)), _repeats(row, "rows")
        if any(character.isalnum() for value in values for character in _shown(value)):
            yield from ((line + n, values) for n in range(times))
        line += times


def _repeats(element: Any, what: str) -> int:
    return min(int(element.get(f"{_TABLE}number-{what}-repeated", 1)), _LAST_ROW_OF_A_SHEET)


def _ods_value(cell: Any) -> object:
    match cell.get(f"{_OFFICE}value-type"):
        case "date":
            return date.min
        case "float":
            return float(cell.get(f"{_OFFICE}value"))
    for gap in chain(*(cell.iter(_TEXT + each) for each in ("s", "tab", "line-break"))):
        gap.text = " "
    return " ".join("".join(each.itertext()) for each in cell.findall(f"{_TEXT}p"))


def _table(name: str, rows: Iterable[tuple[int, Iterable[object]]]) -> Table:
    def read() -> Iterator[FileRow]:
        for line, cells in rows:
            values = tuple(cells)
            if values.count(None) < len(values):
                dates = (n for n, each in enumerate(values) if isinstance(each, date | timedelta))
                yield tidy_row(line, map(_shown, values), frozenset(dates))

    return filled(Table(sheet=name), read())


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
