"""The speaker as a call uses it, with real voices in real processes."""

import contextlib
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import count

import numpy as np
import psutil
import pytest

from media.audio import SAMPLES_PER_MS, from_mulaw, level_db
from media.models import ModelStore
from media.speech.process import VoiceProcess
from media.speech.span import SpeechSpan
from media.speech.speaker import Speaker
from media.speech.voices import Cast, SpeechError

BREAD = (SpeechSpan("The word for bread is ", "en"), SpeechSpan("pan", "es"), SpeechSpan(".", "en"))


def eventually(condition):
    deadline = time.monotonic() + 240  # the background voice gets only what others leave
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def workers(parent=None):
    """The voices' processes, each with whether it is a background one."""
    found = []
    for child in psutil.Process(parent).children(recursive=True):
        with contextlib.suppress(psutil.Error):
            if "media.speech.worker" in (command := child.cmdline()):
                found.append((child, command[-1] == "1"))
    return found


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(scope="module")
def speaker(open_speaker, folder):
    return open_speaker(folder)


@pytest.mark.parametrize(
    "sentence", [BREAD, (SpeechSpan("seis", "es"),), (SpeechSpan("Hello!", "en", True),)]
)
def test_speech_is_even_and_has_no_dead_air_or_click_at_either_end(speaker, sentence):
    sound = from_mulaw(speaker.say(sentence))

    frames = sound[: len(sound) // 160 * 160].reshape(-1, 160)
    active = np.concatenate([frame for frame in frames if level_db(frame) > -40])
    assert level_db(active) == pytest.approx(-20, abs=2)
    assert np.abs(sound).max() < 0.95
    assert level_db(sound[: 10 * SAMPLES_PER_MS]) > -56
    assert level_db(sound[-30 * SAMPLES_PER_MS :]) > -60
    assert sound[0] == sound[-1] == 0


def test_slow_speech_takes_longer(speaker):
    span = SpeechSpan("Where is the train station?", "en")
    assert len(speaker.say((span._replace(slow=True),))) > 1.15 * len(speaker.say((span,)))


def test_a_sentence_sounds_the_same_whether_it_was_prepared_or_is_new(speaker):
    prepared, new = SpeechSpan("Now say", "en"), SpeechSpan("ocho", "es")
    speaker.prepare([(prepared,)])
    assert speaker.cached((prepared, new)) is None

    said = speaker.say((prepared, new))

    assert said == speaker.improvise((prepared, new)) == speaker.cached((prepared, new))


def test_prepared_spans_make_new_sentences_with_pauses_that_follow_the_punctuation(speaker):
    yes, two = SpeechSpan("Yes", "en"), SpeechSpan("dos", "es")
    progress = []
    speaker.prepare([(yes,), (two,), (yes, two)], lambda *told: progress.append(told))
    speaker.prepare([(yes,)], lambda *told: progress.append(told))

    lengths = [
        len(speaker.cached((yes, SpeechSpan(mark, "en"), two))) for mark in (" ", ", ", ". ")
    ]

    assert progress == [(1, 2), (2, 2)]
    assert len(speaker.cached((yes,)) + speaker.cached((two,))) < lengths[0]
    assert lengths[0] < lengths[1] < lengths[2]


def test_nothing_renders_in_the_background_during_a_call(open_speaker, tmp_path):
    speaker, sentence = open_speaker(tmp_path), (SpeechSpan("Later", "en"),)
    with speaker.in_call():
        speaker.prepare_in_background([sentence])
        speaker.prepare([(SpeechSpan("This takes longer to render than the other would", "en"),)])
        assert speaker.cached(sentence) is None
    eventually(lambda: speaker.cached(sentence))


def test_the_background_reads_a_course_of_any_size_only_as_it_renders_it(open_speaker, tmp_path):
    speaker, numbers = open_speaker(tmp_path), count()
    speaker.prepare_in_background((SpeechSpan(f"Item {n}", "en"),) for n in numbers)

    eventually(lambda: speaker.cached((SpeechSpan("Item 1", "en"),)))
    if sys.platform != "win32":
        assert 19 in {child.nice() for child, in_background in workers() if in_background}
    speaker.close()
    assert speaker.cached((SpeechSpan("Item 0", "en"),))
    assert next(numbers) < 100


@pytest.mark.parametrize(
    "text", ["12,345.6", "a\0b \ud800", "**el gato** (m.) 🐈", "[[h@l]] <break/>", "Привет"]
)
def test_odd_text_is_spoken(speaker, text):
    assert speaker.say((SpeechSpan(text, "es"),))


@pytest.mark.parametrize(
    ("sentence", "cause"),
    [
        ((), "no words"),
        ((SpeechSpan(" ¿…? 🐈", "es"),), "no words"),
        ((SpeechSpan("la " * 10**6, "es"),), "1000 characters"),
        ((SpeechSpan("777777 " * 140, "es"),), "too long"),
        ((SpeechSpan("bonjour", "fr"),), "'fr'"),
    ],
)
def test_what_cannot_be_said_is_an_error_that_harms_nothing(speaker, sentence, cause):
    assert speaker.cached(sentence) is None
    with pytest.raises(SpeechError, match=cause):
        speaker.say(sentence)
    assert speaker.say(BREAD)


def test_callers_at_the_same_time_each_get_their_own_sentence(speaker):
    texts = ["Go", "Go to the old bridge", "Go to the old bridge and then take the second street"]
    with ThreadPoolExecutor(3) as pool:
        short, middle, long = pool.map(
            lambda text: len(speaker.say((SpeechSpan(text, "en"),))), texts
        )
    assert short < middle < long


def test_a_voice_that_died_is_started_again(voices):
    voice, span = voices["en"], SpeechSpan("Hello", "en")
    others = workers()
    with contextlib.closing(VoiceProcess(threads=1, models_kept=1, deadline_s=99)) as process:
        process.render(voice, span)
        for child, in_background in workers():
            if not in_background and (child, False) not in others:
                child.kill()
        assert process.render(voice, span)


def test_a_voice_whose_files_were_deleted_is_fetched_again(voices, tmp_path, monkeypatch):
    gone = {"en": replace(voices["en"], model=tmp_path / "deleted.onnx")}
    monkeypatch.setattr("media.speech.speaker.cast_voices", lambda *_: Cast(gone, []))
    with contextlib.closing(Speaker(ModelStore(), tmp_path, ["en"], sparing=True)) as speaker:
        assert speaker.improvise((SpeechSpan("Hello", "en"),))


def test_an_unwritable_cache_is_reported_and_speech_goes_on(open_speaker, tmp_path, caplog):
    (tmp_path / "file").touch()
    speaker = open_speaker(tmp_path / "file")
    assert speaker.say(BREAD)
    assert speaker.cached(BREAD)
    assert caplog.text.count("DIGAME_CACHE") == 1


@pytest.mark.parametrize("fault", ["damaged model", "deadline"])
def test_a_failing_voice_is_an_error_and_never_silence(voices, tmp_path, fault):
    voice = voices["en"]
    if fault == "damaged model":
        voice = replace(voice, model=tmp_path / "model.onnx")
        voice.model.write_text('{"error": "unauthorised"}')
    process = VoiceProcess(threads=1, models_kept=1, deadline_s=0.01 if fault == "deadline" else 99)
    with contextlib.closing(process), pytest.raises(SpeechError, match=voice.name):
        process.render(voice, SpeechSpan("Hello", "en"))


SERVER = """
import pathlib, sys
import app  # which tells media where the languages are
from media.models import ModelStore
from media.speech.span import SpeechSpan
from media.speech.speaker import Speaker
speaker = Speaker(ModelStore(), pathlib.Path(sys.argv[1]), ["en"])
speaker.prepare_in_background((SpeechSpan(f"Item {n}", "en"),) for n in range(1000))
sys.stdin.read()
"""


def test_no_voice_outlives_a_killed_server(tmp_path):
    (tmp_path / "media").mkdir()  # an operator's own folder must not shadow the package
    (tmp_path / "media" / "__init__.py").touch()
    command = [sys.executable, "-P", "-c", SERVER, os.fspath(tmp_path)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, cwd=tmp_path) as server:
        eventually(lambda: any(in_background for _, in_background in workers(server.pid)))
        children = [child for child, _ in workers(server.pid)]
        server.kill()

    def has_ended(child):
        with contextlib.suppress(psutil.NoSuchProcess):
            return child.status() == psutil.STATUS_ZOMBIE
        return True

    assert eventually(lambda: all(map(has_ended, children)))
