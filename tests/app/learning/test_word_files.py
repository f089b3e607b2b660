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
from app.learning.files.choices import Choices
from app.learning.files.word_files import read_words
from curriculum.word_lists import word_list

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
    "numbered": "".join(f"{n}. {a} - {b}\n" for n, (a, b) in enumerate(WORDS, 1)).encode(),
    "Word's bullets": "".join(f"•\t{a} – {b}\n" for a, b in WORDS).encode(),
    "ranked": "".join(f"{n}\t{a}\texpr\t{b}\n" for n, (a, b) in enumerate(WORDS)).encode(),
    "a Markdown table": lines(" | ", "| Spanish | English |\n|--|--|\n", "\n| ")
    .replace("\n| |", "\n|")
    .encode(),
    "Quizlet with semicolons": lines("\t", ending=";").encode(),
    "Quizlet with dashes": lines(" - ", ending=";").encode(),
    "Anki without its heading": lines("\t", after='&nbsp;<img src="a.jpg">').encode(),
    "tagged with its language": lines("\t", after="\tspanish").encode(),
    "typed with colons": lines(":").replace('"', "").encode(),
    "half a header": lines(",", "Unidad tres,Inglés\n").encode(),
    "decomposed accents": lines(",").replace("ñ", "n\u0303").encode(),
}


@pytest.fixture(scope="module")
def read(courses):
    def read(data, **choices):
        data = data.encode() if isinstance(data, str) else data
        return read_words(data, courses["es"], Choices(**choices))

    return read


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


def test_a_workbook_of_one_column_after_an_empty_sheet_is_a_doubt(read, workbook):
    assert "no two columns" in read(workbook(Empty=[], Words=[["uno"]])).how.doubt


def test_bad_rows_are_told_by_their_line_and_repeats_are_joined(read):
    reading = read(
        'Spanish,English\n"el\nbanco",bank\n\nla vaca,\n,cow\nsí, claro,yes\nEl banco,bench\n'
        f"el banco,Bank\n{'a' * 201},long\n"
    )
    assert reading.entries == [(2, ("el banco", "bank; bench", None, None))]
    causes = {5: "no meaning", 6: "no Spanish word", 7: "3 cells", 10: "over 200"}
    assert [problem.line for problem in reading.problems] == list(causes)
    assert all(causes[problem.line] in problem.message for problem in reading.problems)


def test_a_dash_outranks_commas_that_are_punctuation(read):
    assert words_of(read("el remo - oar, paddle\nla ola - wave, swell")) == [
        ("el remo", "oar, paddle"),
        ("la ola", "wave, swell"),
    ]


def test_a_column_of_classes_gives_kinds_and_genders(read):
    reading = read("rank,w,c,m\n1,ubre,nf,udder\n2,tibio,adj.,tepid\n3,remar,verb,row")
    assert [word for _, word in reading.entries] == [
        ("ubre", "udder", "noun", "feminine"),
        ("tibio", "tepid", "adjective", None),
        ("remar", "row", "verb", None),
    ]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Mido ___ metros\tI am ___ meters tall", "a blank"),
        ("корова\tcow", "“к”, which cannot be said in Spanish"),
        ("la vaca\t牛", "“牛”, which cannot be said"),
        ("la vaca 🐄\tcow", "“🐄”"),
        ("la vaca (lechera\tcow", "a bracket"),
        ("(f.)\tcow", "no Spanish word"),
    ],
)
def test_a_row_that_cannot_be_said_is_a_problem_that_names_the_cause(read, row, cause):
    [problem] = read(f"Spanish\tEnglish\n{row}").problems
    assert problem.line == 2 and cause in problem.message


SIDES = {"text": "1", "meaning": "2"}


@pytest.mark.parametrize(
    ("text", "doubt", "choices"),
    [
        ("// sea, coast\nla ola ## wave", "no two columns", {"separator": "##"}),
        ("la ola\tla onda\twave", "3 columns", {"columns": {"text": "1", "meaning": "3"}}),
        ("la ola,wave,swell", "3 columns", {"columns": SIDES}),
        ("Spanish,English,English\nla ola,wave,swell", "in one language", {"columns": SIDES}),
        (
            "a,b,c\nx,wave,la ola",
            "3 columns",
            {"columns": {"text": "C", "meaning": "b"}, "has_header": True},
        ),
        ("la ola\nwave\n\n", "no two columns", {"separator": "\\n", "row_separator": "\\n\\n"}),
    ],
)
def test_a_doubt_imports_nothing_until_the_teacher_chooses(read, text, doubt, choices):
    reading = read(text)
    assert doubt in reading.how.doubt and not reading.entries
    assert words_of(read(text, **choices)) == [("la ola", "wave")]


def test_two_likely_separators_and_a_column_that_is_not_there_are_doubts(read):
    assert "semicolon or comma" in read("la ola,wave;swell\nel remo,oar;paddle").how.doubt
    assert "counts or ranks" in read("".join(f"remo{'s' * n},{n}\n" for n in range(12))).how.doubt
    assert "no column “7”" in read("la ola,wave", columns={"text": "7"}).how.doubt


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
        (b"French,English\noui,yes\n", "the course is Spanish"),
        (b'uno,one\n"dos,two\ntres,three\n', "line 2 .* quotation"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1", "not text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "damaged or locked"),
        (zipped("Index/Document.iwa", "x"), "not an xlsx, xls or ods"),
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


PIECES = [*',;\t|"\n\r/()[]#=-:0 ñ¿', "Spanish", "English", "la", "a", "#separator:", "#columns:"]


@settings(max_examples=100, derandomize=True, deadline=None)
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
