"""Splits text into rows: CSV, TSV, Anki's and Quizlet's exports, or a list that was typed."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Any

from app.core.errors import UserError
from app.learning.files.choices import SEPARATORS, Choices, characters, checked_encoding
from app.learning.files.tables import FIELD_NAMES_LINE, SAVE_AS, FileRow, Table, filled, tidy_row
from curriculum.notation.marks import NUMBERING

_LINE_END = re.compile(r"\r\n|\r|\n")
_NAMES = {characters: name for name, characters in SEPARATORS.items()}
_DELIMITERS = "\t;,|"  # of CSV, which may be quoted
_TYPED = {
    " - ": r"\s-+\s|\s?[–—]\s|\s[–—]",
    "=": r'=>?(?!")|->|→',
    ":": r":(?!\d\d|//)",
    "  ": r"\s\s",
}
_TAB, _DELIMITER, _SIGN, _PUNCTUATION, _SPACING = 4, 3, 2, 1, 0  # how plausible a separator is
_EXCEL_SEPARATOR = re.compile(r'"?sep=([,;|\t:])', re.IGNORECASE)
_ANKI_SEPARATORS = {n: c for n, c in SEPARATORS.items() if len(c) == 1 and c != "="}
_ANKI_HEADING = re.compile(
    r'"?#(separator|html|tags|columns|notetype|deck|(?:tags|guid|notetype|deck) column):(.*)',
    re.IGNORECASE,
)
_ABOVE_ANKI_NOTES = re.compile(rf"{_ANKI_HEADING.pattern}|```|\s*$", re.IGNORECASE)


def read_text(data: bytes, choices: Choices) -> Iterator[Table]:
    """The ways to split the text, the likeliest first."""
    from ftfy import guess_bytes

    named = choices.encoding and checked_encoding(choices.encoding)
    refusal = UserError(f"it is not text, or its encoding is unknown; {SAVE_AS}")
    try:
        text, encoding = (data.decode(named, "replace"), named) if named else guess_bytes(data)
    except UnicodeError:
        raise refusal from None
    if "\0" in text:
        raise refusal
    is_sure = named or text.isascii() or encoding.startswith("utf")
    encoding = encoding.removeprefix("sloppy-")
    tables = _splits(_lines(text.removeprefix("\ufeff"), choices), choices)
    return (replace(table, guessed_encoding=None if is_sure else encoding) for table in tables)


def _lines(text: str, choices: Choices) -> list[str]:
    lines = _LINE_END.split(text)
    if choices.row_separator:
        return "\n".join(lines).split(characters(choices.row_separator))
    return _quizlet_cards(lines) or lines


def _quizlet_cards(lines: list[str]) -> list[str] | None:
    """The cards of an export that has semicolons between them, if this is one."""
    lines = [line for line in lines if line.strip()]
    cards = re.split(r";(?! )", " ".join(lines).strip("; "))
    if len(cards) > 2 * len(lines) or len(cards) > len(lines) == 1:
        for between in (r"\t", r"\s-\s", r",(?! )"):
            if all(len(re.findall(between, card)) == 1 for card in cards):
                return cards
    return None


def _splits(lines: list[str], choices: Choices) -> Iterator[Table]:
    top = list(takewhile(_ABOVE_ANKI_NOTES.match, lines))
    heading = {found[1].lower(): found[2] for line in top if (found := _ANKI_HEADING.match(line))}
    named = _EXCEL_SEPARATOR.match(lines[0])
    chosen = characters(choices.separator) if choices.separator else named and named[1]
    if heading:
        yield from _anki(lines, heading, len(top), chosen)
    elif named and chosen and len(chosen) == 1:
        yield _split(lines, chosen, skipped=1)
    else:
        for each in [chosen] if chosen else [*_DELIMITERS, *_TYPED]:
            yield _split(lines, each) if each in [*_DELIMITERS] else _split_typed(lines, each)


def _split(lines: list[str], separator: str, skipped: int = 0) -> Table:
    table = Table(separator=_NAMES.get(separator, separator), has_exact_cells=separator == "\t")
    sample = "\n".join(lines[:200])
    is_spaced = 2 * sample.count(f"{separator} ") > sample.count(separator)
    table.plausibility = _TAB if separator == "\t" else _PUNCTUATION if is_spaced else _DELIMITER

    def reader(some: list[str], strict: bool = False) -> Any:
        ended = (f"{line.replace(chr(10), ' ')}\n" for line in some)
        return csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=strict)

    def rows() -> Iterator[FileRow]:
        cells_of, start = reader(lines[skipped:]), skipped
        try:
            for cells in cells_of:
                if (end := skipped + cells_of.line_num) > start + 1:
                    list(reader(lines[start:end], strict=True))  # or it would swallow rows
                yield tidy_row(start + 1, cells)
                start = end
        except csv.Error:
            table.fault = f"line {start + 1} is too long, or opens a quotation that never closes"

    return filled(table, rows())


def _split_typed(lines: list[str], separator: str) -> Table:
    """Split each line once, as a list is typed: "1. la oveja - sheep, ewe"."""
    pattern = re.compile(_TYPED.get(separator, re.escape(separator)))
    cells = (pattern.split(NUMBERING.sub("", line.strip()), maxsplit=1) for line in lines)
    table = Table(separator=_NAMES.get(separator, separator))
    table.plausibility = _SPACING if separator in (":", "  ") else _SIGN
    return filled(table, (tidy_row(n, each) for n, each in enumerate(cells, 1) if any(each)))


def _anki(
    lines: list[str], heading: dict[str, str], skipped: int, chosen: str | None
) -> Iterator[Table]:
    """Split Anki's export. A spreadsheet that has saved it leaves separators after each setting."""
    values = {name: re.sub(r'(?<=.)[,;\t"]+$', "", value) for name, value in heading.items()}
    named = chosen or values.get("separator")
    separators = _ANKI_SEPARATORS.get(named.strip().lower(), named) if named else _DELIMITERS
    if named and separators not in _ANKI_SEPARATORS.values():
        raise UserError(f"its #separator is {named!r}; give one of {', '.join(_ANKI_SEPARATORS)}")
    numbers = (value.strip() for name, value in values.items() if name.endswith(" column"))
    hidden = {int(number) - 1 for number in numbers if re.fullmatch(r"\d{1,3}", number)}

    # Saved again, it may have another separator than the one that it names.
    for separator in dict.fromkeys(chosen or separators + "\t;,"):
        table = _split(lines, separator, skipped)
        if "columns" in values:
            table.rows.insert(0, tidy_row(FIELD_NAMES_LINE, values["columns"].split(separator)))
        table.rows = [
            FileRow(row.line, tuple(c for n, c in enumerate(row.cells) if n not in hidden))
            for row in table.rows
        ]
        table.has_exact_cells = True
        table.plausibility += _TAB * (separator == separators)
        yield table
