"""Twilio's Media Streams messages, and the order and pace in which they may arrive."""

import base64
import json
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, AliasPath, BaseModel, Field, ValidationError
from pydantic_core import from_json

from media.audio import RATE
from media.gaps import Gaps, comfort_noise

MAX_MESSAGE_BYTES = 32_768  # three seconds of audio; Twilio sends 20 ms in about 400 bytes
_LARGEST = 2**53  # that a float holds


class StreamError(Exception):
    """The peer broke the protocol or a limit. The message is safe to log."""


def _decode(payload: bytes) -> bytes:
    return base64.b64decode(payload, validate=True)


class Start(BaseModel):
    stream_sid: str = Field(validation_alias=AliasPath("start", "streamSid"), pattern=r"^\w{1,64}$")
    call_sid: str = Field(validation_alias=AliasPath("start", "callSid"), pattern=r"^\w{1,64}$")
    encoding: Literal["audio/x-mulaw"] = Field(
        validation_alias=AliasPath("start", "mediaFormat", "encoding")
    )
    rate: Literal[8000] = Field(validation_alias=AliasPath("start", "mediaFormat", "sampleRate"))
    parameters: dict[str, str] = Field({}, validation_alias=AliasPath("start", "customParameters"))


class Media(BaseModel):
    mulaw: Annotated[bytes, AfterValidator(_decode)] = Field(
        validation_alias=AliasPath("media", "payload")
    )
    chunk: int | None = Field(None, validation_alias=AliasPath("media", "chunk"), le=_LARGEST)
    timestamp: int | None = Field(  # ms since the stream began
        None, validation_alias=AliasPath("media", "timestamp"), ge=-_LARGEST, le=_LARGEST
    )
    track: str = Field("inbound", validation_alias=AliasPath("media", "track"))


class Guessed(Media):
    """Silence in place of frames that may only be held up, so it tells nothing of the room."""


class Overdue(Media):
    """A frame that was held up, and whose time has been counted as silence meanwhile."""


class Key(BaseModel):
    digit: str = Field(validation_alias=AliasPath("dtmf", "digit"), pattern=r"^[0-9*#A-Dw]$")


class Mark(BaseModel):
    name: str = Field(validation_alias=AliasPath("mark", "name"))


class Stop(BaseModel):
    pass


Message = Start | Media | Key | Mark | Stop
_KINDS: dict[str, type[Message]] = {
    "start": Start,
    "media": Media,
    "dtmf": Key,
    "mark": Mark,
    "stop": Stop,
}


@dataclass(slots=True)
class _Allowance:
    """A budget that grows with time, so that a stalled line may catch up in one burst."""

    complaint: str
    burst: float
    per_second: float
    spent: float = 0

    def spend(self, amount: float, elapsed_s: float) -> None:
        self.spent += amount
        if self.spent > self.burst + self.per_second * elapsed_s:
            raise StreamError(self.complaint)


class StreamReader:
    """Checks one socket's messages in turn."""

    def __init__(self) -> None:
        self.late_frames = 0
        self.gaps = Gaps()
        self.heard_at_s = 0.0  # when the last message arrived
        self._stream_sid: str | None = None
        self._last_chunk = -1
        self._next_timestamp_s = 0.0
        self._messages = _Allowance("too many messages", burst=1000, per_second=200)
        self._keys = _Allowance("too many keys", burst=40, per_second=4)
        self._seconds = _Allowance("audio faster than real time", burst=10, per_second=1.05)

    def read(self, text: str | None, elapsed_s: float) -> Message | None:
        """The message in a frame (`text` is None for a binary one), or None if it needs nothing."""
        self._messages.spend(1, elapsed_s)
        self.heard_at_s = elapsed_s
        message = self._parse(text)
        if isinstance(message, Start):
            if self._stream_sid:
                raise StreamError("a second start message")
            self._stream_sid = message.stream_sid
        elif message and not self._stream_sid:
            raise StreamError(f"a {type(message).__name__.lower()} message before start")
        elif isinstance(message, Mark):
            self.gaps.on_mark(elapsed_s)
        elif isinstance(message, Key):
            self._keys.spend(1, elapsed_s)
        elif isinstance(message, Media):
            last_chunk = self._last_chunk
            if not message.track.startswith("inbound") or self._is_late(message.chunk):
                return None
            return self._placed(message, last_chunk, elapsed_s)
        return message

    def silence(self, elapsed_s: float, *, in_a_sound: bool) -> Media | None:
        """A frame in place of those that are not arriving, if one is due."""
        mulaw = comfort_noise(self.gaps.assume_silence(elapsed_s, in_a_sound=in_a_sound))
        kind = Media if self.gaps.omits_silence else Guessed
        return kind.model_construct(mulaw=mulaw) if mulaw else None

    def _placed(self, frame: Media, last_chunk: int, elapsed_s: float) -> Media:
        """Put silence for what is missing before the frame, by its timestamp or else its number."""
        length_s, gap_s = len(frame.mulaw) / RATE, 0.0
        self._seconds.spend(length_s, elapsed_s)
        if frame.timestamp is not None:
            gap_s = frame.timestamp / 1000 - self._next_timestamp_s
            self._next_timestamp_s = frame.timestamp / 1000 + length_s
        elif frame.chunk and last_chunk >= 0:
            gap_s = (frame.chunk - last_chunk - 1) * length_s
        filling_s, is_overdue = self.gaps.on_frame(elapsed_s, length_s, max(gap_s, 0))
        if filling_s:
            frame.mulaw = comfort_noise(filling_s) + frame.mulaw
        return Overdue.model_construct(mulaw=frame.mulaw) if is_overdue else frame

    def _is_late(self, chunk: int | None) -> bool:
        if chunk is None:
            return False
        late = chunk <= self._last_chunk
        self.late_frames += late
        self._last_chunk = max(chunk, self._last_chunk)
        return late

    def _parse(self, text: str | None) -> Message | None:
        if text is None:
            raise StreamError("a binary frame")
        if len(text) > MAX_MESSAGE_BYTES:
            raise StreamError(f"a message over {MAX_MESSAGE_BYTES} bytes")
        try:
            body = from_json(text)
        except ValueError:
            raise StreamError("a message that is not JSON") from None
        if not isinstance(body, dict) or not isinstance(event := body.get("event"), str):
            raise StreamError("a message without an event")
        if event not in _KINDS:  # "connected", and whatever Twilio adds
            return None
        if self._stream_sid and body.get("streamSid", self._stream_sid) != self._stream_sid:
            raise StreamError("a message of another stream")
        try:
            return _KINDS[event].model_validate(body)
        except ValidationError as error:
            field = ".".join(map(str, error.errors()[0]["loc"][:3]))
            raise StreamError(f"a {event} message with a bad {field[:60]!r}") from None


@dataclass(frozen=True, slots=True)
class StreamWriter:
    """The three messages that Twilio accepts."""

    stream_sid: str

    def media(self, mulaw: bytes) -> str:
        return self._message("media", media={"payload": base64.b64encode(mulaw).decode()})

    def mark(self, name: str) -> str:
        return self._message("mark", mark={"name": name})

    def clear(self) -> str:
        return self._message("clear")

    def _message(self, event: str, **body: dict[str, str]) -> str:
        return json.dumps({"event": event, "streamSid": self.stream_sid, **body})
