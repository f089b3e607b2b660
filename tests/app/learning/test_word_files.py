"""A list as people really save it gives the clean file's words, or a message with the cause."""

import io
import os
import zipfile
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.core.errors import UserError
from app.core.subprocesses import in_subprocess
from app.learning.files.word_files import read_words
from curriculum.word_lists import alternatives, word_list

WORDS = [
    ("el niño", "boy"),
    ("¿Qué tal?", "How's it going?"),
    ("sí, por favor", "yes, please"),
    ("son las 9:00", "it is nine"),
]


def lines(separator, header="", ending="\n", after="", swapped=False):
    rows = [pair[::-1] if swapped else pair for pair in WORDS]
    cells = ([f'"{c}"' if separator.strip(" ") in c else c for c in row] for row in rows)
    body = "".join(f"{separator.join(row)}{after}\n" for row in cells)
    return (header + body).replace("\n", ending)


SAVED = {
    "clean": lines(",", "Spanish,English\n").encode(),
    "no header": lines(",").encode(),
    "Excel's CSV UTF-8 in Spain": lines(";", "Español;Inglés\n", "\r\n").encode("utf-8-sig"),
    "Excel's CSV": lines(",", "word,meaning\n", "\r\n", after=",,").encode("cp1252"),
    "Excel's Unicode text": lines("\t", "Front\tBack\n", "\r\n").encode("utf-16"),
    "Excel's sep line": lines(";", "sep=;\n").encode(),
    "Notepad's big-endian": b"\xfe\xff" + lines("\t").encode("utf-16-be"),
    "an old Mac's line ends": lines(",", "TERM, DEFINITION\n", "\r").encode(),
    "Numbers' title": lines(",", "Table 1\n,\nSpanish word,Meaning (English)\n").encode(),
    "a title like a header": lines(",", "Spanish, English vocabulary\n\nes,en\n").encode(),
    "a title and no header": lines(",", "Spanish - English\n").encode(),
    "the other order": lines(",", "English,Spanish\n", swapped=True).encode(),
    "back before front": lines(",", "back,front\n", swapped=True).encode(),
    "English on the front": lines(",", "Front,Back\n", swapped=True).encode(),
    "English first and no header": lines(",", swapped=True).encode(),
    "one language named": lines(",", "Word,Spanish\n", swapped=True).encode(),
    "another column": lines(",", "Spanish,English,Notes\n", after=",easy").encode(),
    "Anki": lines("\t", "#separator:tab\n#html:true\n#tags column:3\n", after="<br>\tverbs")
    .replace("el niño", "<b>el&nbsp;niño</b>[sound:a.mp3]")
    .encode(),
    "Anki pasted from a chat": lines("\t", "\n```\n#html:true\n", after="<br>").encode() + b"```",
    "Anki through Excel": lines(",", "#separator:Comma,,\n#html:false,,\n", after=",").encode(),
    "Anki's column names": lines(";", "#separator:;\n#columns:Uno;Dos\n").encode(),
    "typed with dashes": lines(" - ").encode(),
    "typed with equals signs": lines(" = ").encode(),
    "decomposed accents": lines(",").replace("ñ", "n\u0303").encode(),
}


@pytest.fixture(scope="module")
def read(courses):
    return lambda data: read_words(data.encode() if isinstance(data, str) else data, courses["es"])


def words_of(reading):
    assert not reading.problems
    return [word[:2] for _, word in reading.entries]


@pytest.mark.parametrize("name", SAVED)
def test_a_file_gives_the_same_words_however_it_was_saved(read, name):
    assert words_of(read(SAVED[name])) == WORDS


def test_the_shortest_files_are_read_rightly(read):
    assert words_of(read("niño,boy".encode("cp1252"))) == [("niño", "boy")]
    assert words_of(read("son las 9:00,it is nine")) == [WORDS[3]]
    lookalikes = [("inglés", "English"), ("español", "Spanish"), ("palabra", "word")]
    assert words_of(read("".join(f"{a},{b}\n" for a, b in lookalikes))) == lookalikes


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "utf-8", "utf-16"])
def test_the_teacher_is_told_when_the_encoding_is_assumed(read, encoding):
    notes = read("Spanish,English\nel café,coffee".encode(encoding)).notes
    assert any("read as Windows-1252" in note for note in notes) != encoding.startswith("utf")


def test_accents_that_were_garbled_before_are_a_problem_of_their_row(read, workbook):
    rows = [("uno", "one"), ("niño".encode().decode("cp1252"), "boy"), ("caf\ufffd", "coffee")]
    for data in ("\n".join(map(",".join, rows)), workbook(Words=rows)):
        assert [p.line for p in read(data).problems if "garbled" in p.message] == [2, 3]


def test_a_workbook_is_read_from_the_sheet_that_holds_the_list(read, workbook):
    rows = [["Week 3"], [], [None, "No.", "English", "Spanish"]]
    rows += [[None, n, meaning, text] for n, (text, meaning) in enumerate([*WORDS, ("siete", 7.0)])]
    reading = read(workbook(Summary=[["Exported from", "Numbers"]], Words=rows))
    assert words_of(reading) == [*WORDS, ("siete", "7")]
    assert "Only the sheet “Words” was read." in reading.notes

    lost = read(workbook(Words=[WORDS[0], ["el cinco de mayo", date(2027, 5, 5)], ["uno", "#N/A"]]))
    assert [(p.line, p.message.split(";")[0]) for p in lost.problems] == [
        (2, "the spreadsheet has turned a cell into a date"),
        (3, "a cell holds the spreadsheet's error #N/A"),
    ]


def test_bad_rows_are_told_by_their_line_and_repeats_are_joined(read):
    reading = read(
        'Spanish,English\n"el\nbanco",bank\n\nla vaca,\n,cow\nsí, claro,yes\nEl banco,bench\n'
        f"el banco,Bank\n{'a' * 201},long\n"
    )
    assert reading.entries == [(2, ("el banco", "bank; bench", None, None))]
    causes = {5: "no meaning", 6: "no Spanish word", 7: "3 cells", 10: "over 200"}
    assert [problem.line for problem in reading.problems] == list(causes)
    assert all(causes[problem.line] in problem.message for problem in reading.problems)


def zipped(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"Spanish,English\n", "no rows"),
        (b"hola\nadios\n", "two columns"),
        (b"hola,hello,hi\nuno,one,1\n", "no header"),
        (b"Spanish,English,English\nhola,hello,hi\n", "in one language"),
        (b"French,English\noui,yes\n", "the course is Spanish"),
        (b'uno,one\n"dos,two\ntres,three\n', "line 2 .* quotation"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1", "not text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old or locked workbook"),
        (zipped("Index/Document.iwa", "x"), "not an xlsx workbook"),
        (zipped("xl/sharedStrings.xml", " " * 26_000_000), "unpacks to over 25 MB"),
        (b"a,b\n" * 1_250_001, "larger than 5 MB"),
        (b"a,b\n" * 1_000_000, "over 20,000 rows"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(read, data, cause):
    with pytest.raises(UserError, match=cause):
        read(data)


def test_the_limit_on_rows_is_exact(read):
    rows = "Spanish\tEnglish\n" + "".join(f"p{n}\tw{n}\n" for n in range(20_000))
    assert len(read(rows).entries) == 20_000
    with pytest.raises(UserError, match="over 20,000 rows"):
        read(rows + "uno\tone\n")


@pytest.mark.parametrize(
    ("cell", "answers"),
    [
        ("el coche / el carro", ["el coche", "el carro"]),
        ("el coche/el carro", ["el coche", "el carro"]),
        ("el/la amigo/a", ["el amigo", "la amiga"]),
        ("profesor/a", ["profesor", "profesora"]),
        ("hi; hello", ["hi", "hello"]),
        ("I like it/them a lot", ["I like it a lot", "I like them a lot"]),
        ("you (plural/formal; Spain)", ["you (plural/formal; Spain)"]),
    ],
)
def test_a_cell_may_give_several_answers(cell, answers):
    assert alternatives(cell) == answers


PIECES = [*',;\t|"\n\r/()[]#=-:0 ñ¿', "Spanish", "English", "la", "a", "#separator:", "#columns:"]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.binary(max_size=40))
def test_any_file_is_refused_or_gives_words_that_can_be_taught(read, courses, data):
    try:
        words = [word for _, word in read(data).entries]
    except UserError as error:
        assert "\n" not in str(error)
        return
    for item in word_list(courses["es"], "x", "x", "list:", words, (), True).items:
        for text in (*item.answers, *item.meanings):
            assert any(map(str.isalnum, text)) and not {"[", "]"} & set(text)


async def test_a_reading_process_that_dies_is_a_refusal(runner):
    with pytest.raises(UserError, match="died"):
        await in_subprocess(None, os._exit, 1)
