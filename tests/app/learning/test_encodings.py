"""A file in an old encoding is imported in the right letters, or its rows name the encoding."""

from zoneinfo import ZoneInfo

import pytest

from app.core.errors import UserError
from app.learning.files.choices import Choices
from app.learning.files.roster_files import read_roster
from app.learning.files.word_files import read_words

SPANISH = [
    *(("el niño", "boy"), ("habló", "spoke"), ("el árbol", "tree"), ("el café", "coffee")),
    *(("sí", "yes"), ("el país", "country"), ("tú", "you"), ("el pingüino", "penguin")),
    *(("¿Quieres?", "Do you want to?"), ("¡Hola!", "Hello!"), ("la piñata", "piñata")),
]
RUSSIAN = [("корова", "cow"), ("я", "I"), ("добрый вечер", "good evening")]


def saved(rows, encoding, header="word,meaning"):
    return "\n".join([header, *map(",".join, rows)]).encode(encoding)


def pairs(reading):
    return [entry[:2] for _, entry in reading.entries]


def lines_blamed(reading):
    return [problem.line for problem in reading.problems if "encoding" in problem.message]


def test_a_list_in_windows_1252_is_read_with_a_note(courses):
    reading = read_words(saved(SPANISH, "cp1252"), courses["es"])
    assert pairs(reading) == SPANISH and "read as windows-1252" in reading.notes[0]


def test_russian_in_windows_1251_is_a_problem_until_the_teacher_chooses(courses):
    data = saved(RUSSIAN, "cp1251")
    assert lines_blamed(read_words(data, courses["ru"])) == [2, 3, 4]
    assert pairs(read_words(data, courses["ru"], Choices(encoding="cp1251"))) == RUSSIAN


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
@pytest.mark.parametrize("row", SPANISH)
def test_one_accent_is_read_rightly_or_is_a_problem_until_the_teacher_chooses(
    courses, row, encoding
):
    data = saved([row], encoding)
    reading = read_words(data, courses["es"])
    assert pairs(reading) == [row] if encoding == "cp1252" else lines_blamed(reading) == [2]
    assert pairs(read_words(data, courses["es"], Choices(encoding=encoding))) == [row]


def test_letters_that_were_garbled_before_are_a_problem_of_their_row(courses, workbook):
    rows = [("uno", "one"), ("niño".encode().decode("cp1252"), "boy"), ("caf\ufffd", "coffee")]
    rows += [
        ("ni–o", "child"),
        ("ingenuo", "naïve".encode().decode("cp1252")),
        ("cándido", "naïve"),
    ]
    for data in (saved(rows, "utf-8"), workbook(Words=[("word", "meaning"), *rows])):
        assert lines_blamed(read_words(data, courses["es"])) == [3, 4, 5, 6]


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
@pytest.mark.parametrize("name", ["José", "María", "Jesús Peña", "Zoë O’Brien Muñoz"])
def test_nobody_is_enrolled_under_a_misread_name(name, encoding):
    data = saved([(name, "+12025550123")], encoding, "name,phone")
    reading = read_roster(data, None, ZoneInfo("UTC"))
    assert pairs(reading)[0][0] == name if encoding == "cp1252" else lines_blamed(reading) == [2]


@pytest.mark.parametrize("name", ["klingon", "zlib", "rot13", "\0"])
def test_an_unknown_encoding_is_refused(courses, name):
    with pytest.raises(UserError, match="is no encoding"):
        read_words(b"uno,one", courses["es"], Choices(encoding=name))
