import base64
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.telephony.twilio.stream import Start, Stop, StreamReader
from media.transport import Audio, Key, Played, StreamError

FORMAT = {"encoding": "audio/x-mulaw", "sampleRate": 8000, "channels": 1}


def message(event, **body):
    return json.dumps({"event": event, "streamSid": "MZ1", event: body})


def start(**changes):
    fields = {"streamSid": "MZ1", "callSid": "CA1", "mediaFormat": FORMAT}
    return message("start", **fields | changes)


def media(size=160, **fields):
    return message("media", payload=base64.b64encode(b"\xff" * size).decode(), **fields)


@pytest.fixture
def reader():
    reader = StreamReader()
    reader.read(start(), 0)
    return reader


def test_every_message_of_a_call_is_understood():
    texts = [
        '{"event":"connected","protocol":"Call","version":"1.0.0"}',
        start(customParameters={"token": "t"}),
        media(chunk="1", track="inbound", timestamp="5"),
        message("dtmf", digit="#"),
        message("mark", name="p1"),
        message("something-new"),
        message("stop"),
    ]
    reader = StreamReader()
    read = [reader.read(text, 1) for text in texts]
    assert [type(m) for m in read if m] == [Start, Audio, Key, Played, Stop]
    assert read[1].parameters == {"token": "t"}
    assert read[2].mulaw == b"\xff" * 160


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (None, "binary"),
        ("{", "not JSON"),
        ("[" * 5000, "not JSON"),
        ("[]", "without an event"),
        (media(40_000), "over 32768 bytes"),
        (message("media", payload="not base64!"), "media.payload"),
        (message("dtmf", digit="12"), "dtmf.digit"),
        (message("mark"), "mark.name"),
        (start(), "second start"),
        (media().replace("MZ1", "MZ2"), "another stream"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_message_is_refused_with_its_reason(reader, text, complaint):
    with pytest.raises(StreamError, match=complaint):
        reader.read(text, 1)


def test_audio_before_start_and_other_formats_are_refused():
    with pytest.raises(StreamError, match="before start"):
        StreamReader().read(media(), 0)
    with pytest.raises(StreamError, match="sampleRate"):
        StreamReader().read(start(mediaFormat=FORMAT | {"sampleRate": 16000}), 0)


def test_a_stalled_line_may_catch_up_but_not_run_ahead(reader):
    assert all(reader.read(media(), 12) for _ in range(600))
    with pytest.raises(StreamError, match="faster than real time"):
        for _ in range(600):
            reader.read(media(), 12)


def test_repeated_and_late_frames_are_dropped(reader):
    kept = [bool(reader.read(media(chunk=chunk), 1)) for chunk in ("1", "3", "2", "3", "4")]
    assert kept == [True, True, False, False, True]
    assert reader.late_frames == 2


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(
                ["payload", "chunk", "digit", "name", "track", "mediaFormat", "callSid"]
            ),
            inner,
        )
    ),
    max_leaves=6,
)


@given(st.sampled_from(["start", "media", "dtmf", "mark", "stop"]), json_values, st.text())
def test_whatever_arrives_is_read_or_refused_in_one_line(event, body, junk):
    reader = StreamReader()
    reader.read(start(), 0)
    for text in (json.dumps({"event": event, event: body}), junk):
        try:
            assert isinstance(reader.read(text, 1), Audio | Key | Played | Stop | None)
        except StreamError as error:
            assert "\n" not in str(error)


@pytest.mark.parametrize(
    ("chunk", "elapsed_s", "frames"), [("2", 1, 1), ("5", 1, 4), ("5", 0.02, 1), ("9999", 60, 41)]
)
def test_lost_frames_become_silence_if_there_was_time_for_them(reader, chunk, elapsed_s, frames):
    frame = reader.read(media(chunk="1"), 0).mulaw
    assert len(reader.read(media(chunk=chunk), elapsed_s).mulaw) == frames * len(frame)


def test_frames_lost_before_a_mark_are_not_put_after_it(reader):
    reader.read(media(chunk="1"), 0)
    reader.read(message("mark", name="p1"), 0.9)
    assert len(reader.read(media(chunk="51"), 1).mulaw) == 6 * 160
