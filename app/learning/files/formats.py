"""Tells what kind of file was uploaded, by its bytes and not by its name, and reads it."""

import io
import zipfile
from collections.abc import Iterable

from app.core.errors import UserError
from app.learning.files import decks, workbooks
from app.learning.files.choices import Choices
from app.learning.files.tables import SAVE_AS, Table, check_size, check_unpacked_size
from app.learning.files.texts import read_text

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_tables(data: bytes, choices: Choices) -> Iterable[Table]:
    """The ways to read the file, the likeliest first. Raises UserError."""
    check_size(len(data))
    if data.startswith((b"%PDF", b"{\\rtf")):
        raise UserError("it is a PDF or rich text; copy the list from it, and paste that")
    if is_text(data):
        return read_text(data, choices)
    try:
        return workbooks.read_xls(data) if data.startswith(_XLS) else _read_archive(data)
    except UserError:
        raise
    except Exception:  # the libraries pass on whatever a broken part causes
        kinds = "an xlsx, xls or ods workbook or an Anki deck"
        raise UserError(f"it is damaged or locked, or is not {kinds}; {SAVE_AS}") from None


def is_text(data: bytes) -> bool:
    return not data.startswith((_ZIP, _XLS))


def _read_archive(data: bytes) -> list[Table]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_unpacked_size(sum(entry.file_size for entry in archive.infolist()))
        names = set(archive.namelist())
        if names.intersection(decks.COLLECTIONS):
            return decks.read_deck(archive)
        return workbooks.read_ods(archive) if "content.xml" in names else workbooks.read_xlsx(data)
