"""A file in an old encoding is imported in the right letters, or its rows name the encoding."""

from zoneinfo import ZoneInfo

import pytest

from app.learning.files.roster_files import read_roster
from app.learning.files.word_files import read_words

SPANISH = [
    *(("el niño", "boy"), ("habló", "spoke"), ("el árbol", "tree"), ("el café", "coffee")),
    *(("sí", "yes"), ("el país", "country"), ("tú", "you"), ("el pingüino", "penguin")),
    *(("¿Quieres?", "Do you want to?"), ("¡Hola!", "Hello!"), ("es tarde", "it’s late")),
    ("la piñata", "piñata"),
]


def saved(rows, encoding, header="word,meaning"):
    return "\n".join([header, *map(",".join, rows)]).encode(encoding)


def lines_blamed(reading):
    return [problem.line for problem in reading.problems if "encoding" in problem.message]


@pytest.mark.parametrize("row", SPANISH)
def test_a_mac_roman_word_is_a_problem_and_the_same_in_windows_1252_is_read(courses, row):
    rows = [("uno", "one"), row]
    reading = read_words(saved(rows, "mac-roman"), courses["es"])
    assert lines_blamed(reading) == [3] and [word[:2] for _, word in reading.entries] == rows[:1]
    assert [
        word[:2] for _, word in read_words(saved(rows, "cp1252"), courses["es"]).entries
    ] == rows


def test_wrong_letters_that_could_be_right_go_with_the_rest_of_their_file(courses):
    rows = [("¡hola!", "hello"), *SPANISH[:2]]
    assert lines_blamed(read_words(saved(rows, "mac-roman"), courses["es"])) == [2, 3, 4]


def test_russian_in_windows_1251_is_a_problem(courses):
    rows = [("корова", "cow"), ("я", "I"), ("добрый вечер", "good evening")]
    assert lines_blamed(read_words(saved(rows, "cp1251"), courses["ru"])) == [2, 3, 4]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [*((name, "mac-roman") for name in ("José", "María", "Jesús Peña")), ("Анна", "cp1251")],
)
def test_nobody_is_enrolled_under_a_misread_name(name, encoding):
    def read(name, encoding):
        data = saved([(name, "+12025550123")], encoding, "name,phone")
        return read_roster(data, None, ZoneInfo("UTC"))

    assert lines_blamed(read(name, encoding)) == [2]
    assert read("Zoë O’Brien Muñoz", "cp1252").entries[0][1].name == "Zoë O’Brien Muñoz"
