import base64
import json

import numpy as np
import pytest

from app.telephony.twilio.stream import encode
from media.audio import silence, to_mulaw
from media.playout import Playout
from media.vad import STEP_MS

WORD = (0.1 * np.sin(np.arange(4000))).astype(np.float32)
PHRASE = to_mulaw(np.concatenate([WORD, silence(150), WORD, silence(150), WORD]))


@pytest.fixture
def playout():
    playout = Playout()
    playout.begin(3)
    for _ in range(3):
        playout.add(PHRASE)
    return playout


def sent(playout):
    return [json.loads(text) for each in playout.take_messages() for text in encode(each, "MZ1")]


def marks(messages):
    return [message["mark"]["name"] for message in messages if message["event"] == "mark"]


def play(playout, ms):
    for _ in range(ms // STEP_MS):
        playout.step()


def test_marks_returned_by_a_clear_never_count_as_heard(playout):
    first, *rest = marks(sent(playout))
    playout.on_mark(first)
    assert playout.pause()
    assert [message["event"] for message in sent(playout)] == ["clear"]
    for name in rest:
        playout.on_mark(name)
    assert playout.heard == 1


def test_pausing_twice_does_not_make_the_reply_heard(playout):
    assert playout.pause() and playout.pause()
    assert playout.heard == 0


def test_a_phrase_that_is_rendered_during_a_pause_waits_for_the_resume():
    playout = Playout()
    playout.begin(1)
    assert playout.pause()
    playout.add(PHRASE)
    assert sent(playout) == []
    playout.resume()
    playout.on_mark(*marks(sent(playout)))
    assert playout.finished


def test_speech_resumes_at_a_gap_between_words_just_before_the_pause(playout):
    play(playout, 1200)
    playout.pause()
    sent(playout)
    playout.resume()
    messages = sent(playout)
    first_phrase = messages[: [message["event"] for message in messages].index("mark")]
    audio = b"".join(base64.b64decode(message["media"]["payload"]) for message in first_phrase)
    assert PHRASE.endswith(audio)
    assert 500 <= (len(PHRASE) - len(audio)) / 8 <= 650
    assert len(marks(messages)) == 3


def test_the_last_syllable_of_a_question_is_left_to_finish(playout):
    sent(playout)
    play(playout, 3 * 1800 + 2 * 300 - 100)
    assert not playout.pause()
    assert playout.finished and sent(playout) == []


def test_a_mark_that_never_returns_is_waited_for_only_so_long(playout):
    play(playout, 6500)
    assert not playout.finished
    play(playout, 2000)
    assert playout.finished


def audio_of(messages):
    media = (message["media"] for message in messages if message["event"] == "media")
    return b"".join(base64.b64decode(each["payload"]) for each in media)


def test_a_phrase_plays_while_it_is_still_being_voiced_and_is_marked_only_once_whole():
    playout = Playout()
    playout.begin(None)
    playout.add_part(PHRASE[:1000])
    messages = sent(playout)
    assert audio_of(messages) == PHRASE[:1000] and marks(messages) == []
    playout.add_part(PHRASE[1000:])
    playout.end_phrase()
    playout.on_mark(*marks(sent(playout)))
    assert playout.heard == 1 and not playout.finished
    playout.expect(1)
    assert playout.finished


def test_barge_in_clears_a_phrase_that_has_no_mark_yet_and_a_resume_says_all_of_it():
    playout = Playout()
    playout.begin(None)
    playout.add_part(PHRASE[:4000])
    sent(playout)
    assert playout.pause()
    playout.add_part(PHRASE[4000:])
    assert [message["event"] for message in sent(playout)] == ["clear"]
    playout.resume()
    assert audio_of(sent(playout)) == PHRASE


def test_an_aside_is_not_cut_by_the_reply_and_never_splits_a_phrase():
    playout = Playout()
    playout.aside(PHRASE)
    playout.begin(1)
    assert {message["event"] for message in sent(playout)} == {"media"}
    playout.add_part(PHRASE[:1000])
    playout.aside(PHRASE)
    assert audio_of(sent(playout)) == PHRASE[:1000]


@pytest.mark.parametrize("stepped_ms", [500, 3500], ids=["frames were lost", "the carrier stalled"])
def test_a_mark_says_how_much_is_still_to_play(playout, stepped_ms):
    first, *_ = marks(sent(playout))
    play(playout, stepped_ms)
    playout.on_mark(first)
    assert playout.queued_ms == 2 * (1800 + 300)
