import json
import sys
from pathlib import Path

import numpy as np
import pytest

from app.cli import main, pronounce
from benchmarks.pronunciation.line import warped
from harness.learner_voice import clip
from media.audio import read_audio, silence, write_audio

CLIPS = Path(__file__).parent / "clips"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys, listener):
    monkeypatch.setattr(pronounce, "load_recogniser", lambda *_: listener)  # already loaded

    def run(*rows):
        lines = ["file,expected,language"]
        for n, (samples, text, language) in enumerate(rows):
            write_audio(tmp_path / f"{n}.wav", samples)
            lines.append(f"{n}.wav,{text},{language}")
        (tmp_path / "rows.csv").write_text("\n".join(lines), "utf-8")
        monkeypatch.setattr(sys, "argv", ["digame", "pronounce", str(tmp_path / "rows.csv")])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or [json.loads(x) for x in capsys.readouterr().out.splitlines()]

    return run


def test_a_good_reading_outscores_a_faulty_one_another_word_and_silence(run):
    good, slow, faulty, other, quiet = rows = run(
        (clip("cero"), "cero", "es"),
        (warped(clip("cero"), 0.7, 0.7), "cero", "es"),
        (read_audio(CLIPS / "cero-with-an-english-r.wav"), "cero", "es"),
        (clip("gracias"), "cero", "es"),
        (silence(500), "cero", "es"),
    )
    assert [list(row) for row in rows] == [["file", "expected", "score", "words", "sounds"]] * 5
    assert 100 >= good["score"] > faulty["score"] + 15 > other["score"] + 15 > quiet["score"] == 0
    assert slow["score"] == pytest.approx(good["score"], abs=10)
    assert (good["words"][0]["faults"], faulty["words"][0]["faults"]) == ([], ["tap"])
    assert min(faulty["sounds"], key=lambda sound: sound["score"])["sound"] == "ɾ"


def test_words_and_sounds_are_timed_in_the_recording_pauses_and_all(run):
    first, second = clip("one", "en"), clip("two", "en")
    [row] = run((np.concatenate([silence(1000), first, silence(1500), second]), "One two!", "en"))
    starts = [1000, 2500 + len(first) // 8]
    assert [word["start_ms"] for word in row["words"]] == pytest.approx(starts, abs=150)
    assert [(s["word"], s["sound"]) for s in row["sounds"]][-3:] == [(0, "n"), (1, "t"), (1, "u")]


@pytest.mark.parametrize(
    ("text", "language", "cause"),
    [("¿?", "es", "no words"), ("la " * 200, "es", "too long"), ("sugeng", "jw", "not known")],
)
def test_a_text_that_cannot_be_scored_is_refused_by_its_line(run, text, language, cause):
    message = run((silence(100), text, language))
    assert "line 2" in message and cause in message
