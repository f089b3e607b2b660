import json
import sys

import pytest

from app.cli import main
from media.audio import silence, write_audio
from media.hearing import local


@pytest.fixture
def grade(tmp_path, monkeypatch, capsys, listener, say):
    """Runs `digame grade` on a CSV beside some recordings, and gives the rows it printed."""
    (tmp_path / "clips").mkdir()
    write_audio(tmp_path / "clips/morning.wav", say("good morning"))
    write_audio(tmp_path / "chocolate.wav", say("chocolate"))
    write_audio(tmp_path / "the chocolate.wav", say("the chocolate"))
    write_audio(tmp_path / "fault.wav", say("she have a small dog"))
    write_audio(tmp_path / "quiet.wav", silence(500))
    monkeypatch.setattr(local, "LocalRecogniser", lambda *_: listener)  # already loaded

    def grade(content):
        if content is not None:
            data = content.encode() if isinstance(content, str) else content
            (tmp_path / "rows.csv").write_bytes(data)
        monkeypatch.setattr(sys, "argv", ["digame", "grade", str(tmp_path / "rows.csv")])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or [json.loads(x) for x in capsys.readouterr().out.splitlines()]

    return grade


def test_each_row_gets_a_line_in_order_whatever_its_other_columns_say(grade):
    rows = grade(
        "kind,file,expected,language\n"
        "other,clips/morning.wav,good morning,en\n"
        "same,clips/morning.wav,buenos días,\n"
        "same,quiet.wav,sí,es\n"
    )
    assert [list(row) for row in rows] == [["file", "expected", "verdict", "heard", "ms"]] * 3
    assert [(row["expected"], row["verdict"], row["heard"].lower()) for row in rows] == [
        ("good morning", "right", "good morning"),
        ("buenos días", "wrong", "good morning"),
        ("sí", "unheard", ""),
    ]


def test_a_nouns_article_is_optional_as_in_a_call(grade):
    rows = grade(
        "file,expected,language\nchocolate.wav,the chocolate,en\nthe chocolate.wav,chocolate,en\n"
    )
    assert [row["verdict"] for row in rows] == ["right", "right"]


def test_the_word_at_fault_is_named(grade):
    (row,) = grade("file,expected,language\nfault.wav,she has a small dog,en\n")
    assert (row["verdict"], row["fault"]) == ("near", {"said": "have", "expected": "has"})


def test_a_language_that_only_the_recogniser_knows_is_judged_too(grade):
    (row,) = grade("file,expected,language\nchocolate.wav,huomenta,fi\n")
    assert row["verdict"] != "right"


@pytest.mark.parametrize(
    "content",
    [
        "\ufeffFile;Expected;Language\r\nclips\\morning.wav;good, morning;EN-us\r\n;;\r\n",
        'Week 1\n\nexpected\t file \tlanguage\n\n"good, morning"\tclips/morning.wav\ten',
        'file, expected, language,\nclips/morning.wav, "good, morning", en,\n',
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(grade, content):
    (row,) = grade(content)
    assert (row["expected"], row["verdict"]) == ("good, morning", "right")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "rows.csv: No such file"),
        ("", "no header row"),
        ("file,word\nquiet.wav,sí", "'expected'"),
        ("file,expected,expected\nquiet.wav,sí,no", "two columns"),
        ("file,expected\nquiet.wav,", "line 2: the column 'expected' is empty"),
        ("file,expected\nquiet.wav,sí\ngone.wav,sí", "line 3: no recording"),
        ("file,expected\nrows.csv,sí", "not a readable recording"),
        ("file,expected\nquiet.wav,la cuenta, por favor", "line 2: more cells"),
        ("file,expected\nquiet.wav,21", "spell out"),
        ("file,expected,language\nquiet.wav,sí,Spanish", "line 2: unknown language"),
        ("file,expected\nquiet.wav,sí".encode("cp1252"), "UTF-8"),
    ],
)
def test_a_bad_file_is_one_line_that_names_the_cause(grade, content, cause):
    message = grade(content)
    assert cause in message
    assert "\n" not in message
