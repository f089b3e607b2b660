"""Reads the notes of an Anki package, which is a zipped SQLite database. It may raise anything."""

import json
import sqlite3
import zipfile
from collections import defaultdict
from contextlib import closing
from typing import IO

from app.core.errors import UserError
from app.learning.files.tables import (
    FIELD_NAMES_LINE,
    LARGEST_UNPACKED_BYTES,
    MOST_ROWS,
    TOO_MANY_ROWS,
    Table,
    check_unpacked_size,
    filled,
    tidy_row,
)

# The newest kind first: such a package also has the oldest, with one note that says to upgrade.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")

_MOST_STEPS = 5_000_000  # of SQLite's, since a table may be a view that never ends
_LONGEST_VALUE_BYTES = 5_000_000
_BETWEEN_FIELDS = "\x1f"


def read_deck(archive: zipfile.ZipFile) -> list[Table]:
    """A table for each set of fields, the largest first. A row's line is its note's number."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(_collection(archive))
        database.create_collation("unicase", lambda a, b: (a > b) - (a < b))
        database.set_progress_handler(lambda: 1, _MOST_STEPS)
        database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_VALUE_BYTES)
        names, notes, size = _field_names(database), defaultdict(list), 0
        query = "SELECT mid, flds FROM notes ORDER BY id"
        for number, (note_type, fields) in enumerate(database.execute(query), 1):
            if number > MOST_ROWS:
                raise UserError(TOO_MANY_ROWS)
            check_unpacked_size(size := size + len(fields))
            notes[names[note_type]].append(tidy_row(number, fields.split(_BETWEEN_FIELDS)))
    return [
        filled(Table(sheet=", ".join(fields)), [tidy_row(FIELD_NAMES_LINE, fields), *rows])
        for fields, rows in sorted(notes.items(), key=lambda each: -len(each[1]))
    ]


def _collection(archive: zipfile.ZipFile) -> bytearray:
    import zstandard

    name = next(each for each in COLLECTIONS if each in archive.namelist())
    with archive.open(name) as packed:
        is_packed_again = name == COLLECTIONS[0]
        stream: IO[bytes] = (
            zstandard.ZstdDecompressor().stream_reader(packed) if is_packed_again else packed
        )
        data = bytearray(stream.read(LARGEST_UNPACKED_BYTES + 1))
    check_unpacked_size(len(data))
    data[18:20] = b"\1\1"  # or it may ask for a write-ahead log, which memory cannot have
    return data


def _field_names(database: sqlite3.Connection) -> dict[int, tuple[str, ...]]:
    """By note type. Newer packages have a table of them, and older ones JSON."""
    names: dict[int, tuple[str, ...]] = defaultdict(tuple)
    if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'fields'").fetchone():
        query = (
            f"SELECT ntid, substr(name, 1, 100) FROM fields ORDER BY ntid, ord LIMIT {MOST_ROWS}"
        )
        for note_type, name in database.execute(query):
            names[note_type] += (name,)
        return names
    [models] = database.execute("SELECT models FROM col").fetchone()
    for note_type, model in json.loads(models).items():
        names[int(note_type)] = tuple(each["name"] for each in model["flds"])
    return names
