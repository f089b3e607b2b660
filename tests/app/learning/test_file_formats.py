"""Anki's packages, old workbooks and OpenDocument give their words, within the limits of size."""

import io
import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
import zstandard

from app.core.errors import UserError
from app.learning.files.choices import Choices
from app.learning.files.word_files import read_words

NOTES = ["<b>el niño</b>[sound:a.mp3]\x1fboy&nbsp;", "Yo {{c1::remo::verb}}.\x1fI row."]
WORDS = [("el niño", "boy"), ("Yo remo.", "I row.")]


@pytest.fixture(scope="module")
def read(courses):
    return lambda data, **choices: read_words(data, courses["es"], Choices(**choices))


def pairs(reading):
    return [word[:2] for _, word in reading.entries]


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def collection(types, is_new=False, notes="TABLE notes (id INTEGER PRIMARY KEY, mid, flds)"):
    """`types` has each note type's notes, by its field names."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.create_collation("unicase", lambda a, b: (a > b) - (a < b))
        database.executescript(f"CREATE {notes}; CREATE TABLE col (models)")
        if is_new:
            columns = "ntid, ord, name COLLATE unicase, PRIMARY KEY (ntid, ord)"
            database.execute(f"CREATE TABLE fields ({columns}) WITHOUT ROWID")
        models = {}
        for mid, (names, rows) in enumerate(types.items()):
            for note in rows:
                database.execute("INSERT INTO notes VALUES (NULL, ?, ?)", (mid, note))
            models[mid] = {"flds": [{"name": name} for name in names]}
            for field in enumerate(names if is_new else ()):
                database.execute("INSERT INTO fields VALUES (?, ?, ?)", (mid, *field))
        database.execute("INSERT INTO col VALUES (?)", ["" if is_new else json.dumps(models)])
        database.commit()
        data = bytearray(database.serialize())
    data[18:20] = b"\2\2"  # as Anki leaves it
    return bytes(data)


@pytest.mark.parametrize("fields", [("Front", "Back"), ("Uno", "Dos")])
@pytest.mark.parametrize("kind", ["anki2", "anki21", "anki21b"])
def test_a_deck_of_any_age_gives_its_notes(read, kind, fields):
    data = collection({fields: NOTES}, is_new=kind == "anki21b")
    files = {"collection.anki2": collection({("Front", "Back"): ["Please update Anki\x1f"]})}
    files[f"collection.{kind}"] = zstandard.compress(data) if kind == "anki21b" else data
    assert pairs(read(zipped(files))) == WORDS


def test_a_decks_commonest_kind_of_note_is_read_unless_another_is_chosen(read):
    types = {("Front", "Back"): ["la ola\x1fwave"], ("Uno", "Dos"): NOTES}
    deck = zipped({"collection.anki2": collection(types)})
    assert pairs(reading := read(deck)) == WORDS and "“Uno, Dos” were read" in reading.notes[0]
    assert pairs(read(deck, sheet="Front, Back")) == [("la ola", "wave")]


def ods(rows):
    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("office", "table", "text")
    )
    table = f'<table:table table:name="Words">{rows}</table:table>'
    return zipped({"content.xml": f"<office:document {spaces}>{table}</office:document>"})


def row(*texts, times=1, wide=1):
    start = f'<table:table-cell table:number-columns-repeated="{wide}">'
    cells = "".join(f"{start}<text:p>{text}</text:p></table:table-cell>" for text in texts)
    return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'


def test_an_ods_workbook_keeps_its_line_numbers_across_repeated_rows(read):
    blank = row("", times=10**6, wide=16_384)
    reading = read(ods(row("Spanish", "English") + blank + row("el<text:s/>niño", "boy") + blank))
    assert [(line, word[:2]) for line, word in reading.entries] == [(10**6 + 2, WORDS[0])]


def test_an_xls_workbook_is_read_from_its_visible_sheet(read):
    reading = read((Path(__file__).parent / "files/words.xls").read_bytes())
    assert pairs(reading) == [WORDS[0], ("siete", "7")]
    assert [(p.line, "into a date" in p.message) for p in reading.problems] == [(4, True)]


ENDLESS = """VIEW notes AS WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n)
SELECT id, 0 AS mid, 'a' AS flds FROM n WHERE id < 0"""


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({"collection.anki21b": zstandard.compress(bytes(26_000_000))}), "25 MB"),
        (lambda: zipped({"collection.anki2": b"no database" * 9}), "damaged"),
        (lambda: zipped({"collection.anki2": collection({("a",): []}, notes=ENDLESS)}), "damaged"),
        (lambda: ods(row("a", "b", times=10**9)), "over 20,000 rows"),
        (lambda: zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "damaged"),
    ],
)
def test_a_small_file_that_would_grow_or_never_end_is_refused(read, make, cause):
    with pytest.raises(UserError, match=cause):
        read(make())
