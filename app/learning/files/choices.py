"""What a teacher may say about how to read a file, where it would otherwise be guessed."""

import codecs
from dataclasses import dataclass, field

from app.core.errors import UserError

_COLUMNS_NAMED = 8
SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "dash": " - ",
    "equals": "=",
    "colon": ":",
    "space": " ",
    "spaces": "  ",
}


@dataclass(frozen=True, slots=True)
class Choices:
    """Each is guessed if it is left out."""

    columns: dict[str, str] = field(default_factory=dict)  # a number from 1 or a heading, by role
    has_header: bool | None = None
    separator: str | None = None  # one of SEPARATORS, or the characters themselves
    row_separator: str | None = None  # besides the end of a line
    sheet: str | None = None
    encoding: str | None = None


@dataclass(frozen=True, slots=True)
class HowRead:
    """How a file was read, for a teacher who may want to choose otherwise."""

    top: list[list[str]]  # the first rows, with the header if there is one
    columns: dict[str, int]  # from 0, by role
    has_header: bool
    separator: str | None  # None for a workbook or a deck
    sheet: str | None
    sheets: list[str]
    guessed_encoding: str | None
    doubt: str | None = None  # why nothing can be imported until the teacher has chosen

    def question(self, columns: str, separator: str) -> str:
        """The doubt in one line, with the names of the options that settle it."""
        cells = [f"{n} “{cell}”" for n, cell in enumerate(self.top[0], 1) if cell]
        listed = ", ".join(cells[:_COLUMNS_NAMED]) + "…" * (len(cells) > _COLUMNS_NAMED)
        other = f", or {separator}" if self.separator else ""
        return f"{self.doubt}; give {columns}{other}. Its columns begin {listed}"

    @property
    def separators(self) -> list[tuple[str, str]]:
        """Those to choose among, each with its label."""
        names = dict.fromkeys(filter(None, [*SEPARATORS, self.separator]))
        return [(name, name.capitalize() if name in SEPARATORS else name) for name in names]


def characters(separator: str) -> str:
    return SEPARATORS.get(separator.lower(), separator.replace("\\t", "\t").replace("\\n", "\n"))


def checked_encoding(name: str) -> str:
    try:
        b"a".decode(name, "replace")  # refuses codecs that are not for text
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        raise UserError(f"{name!r} is no encoding; give one such as windows-1252") from None
