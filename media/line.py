"""One call's audio in both directions, without I/O: frames and marks in, signals out."""

from collections.abc import Iterator
from dataclasses import dataclass

from media.audio import from_mulaw, level_db
from media.gate import Gate, Sound
from media.playout import Playout
from media.stream import StreamWriter
from media.turns import (
    Ending,
    Listen,
    Pause,
    Resume,
    Signal,
    Silence,
    TurnEnded,
    Turns,
    Tutor,
    Yield,
)
from media.vad import STEP_SAMPLES, Vad


@dataclass(frozen=True, slots=True)
class FarewellHeard:
    """The tutor's last words have been played: hang up."""


LineSignal = Listen | Yield | TurnEnded | Silence | FarewellHeard


class Line:
    """Signals come lazily. Act on each before taking the next, since a reply changes the rest."""

    def __init__(self, vad: Vad, writer: StreamWriter) -> None:
        self.playout = Playout(writer)
        self.turns = Turns()
        self._vad = vad
        self._gate = Gate()
        self._unstepped = bytearray()
        self._farewell = False

    def begin_reply(self, phrase_count: int, think_ms: int | None, *, revocable: bool) -> None:
        """With no `think_ms` the reply is a farewell, which speech cannot interrupt."""
        self._farewell = think_ms is None
        self.playout.begin(phrase_count)
        self.turns.reply_began(think_ms or 0, revocable=revocable)

    def on_audio(self, mulaw: bytes) -> Iterator[LineSignal]:
        self._unstepped += mulaw
        while len(self._unstepped) >= STEP_SAMPLES:
            samples = from_mulaw(bytes(self._unstepped[:STEP_SAMPLES]))
            del self._unstepped[:STEP_SAMPLES]
            chance = self._vad.chance_of_speech(samples)
            sound = self._gate.sound(level_db(samples), chance, self.playout.step())
            yield from self._notice_end_of_reply()
            yield from self._apply(self.turns.step(samples, Sound() if self._farewell else sound))

    def on_mark(self, name: str) -> Iterator[LineSignal]:
        self.playout.on_mark(name)
        return self._notice_end_of_reply()

    def on_judged(self, ending: Ending) -> Iterator[LineSignal]:
        return self._apply(self.turns.judged(ending))

    def _notice_end_of_reply(self) -> Iterator[LineSignal]:
        if self.turns.tutor is Tutor.SPEAKING and self.playout.finished:
            if self._farewell:
                yield FarewellHeard()
            else:
                self.turns.reply_heard()

    def _apply(self, signals: list[Signal]) -> Iterator[LineSignal]:
        for signal in signals:
            if isinstance(signal, Resume):
                self.playout.resume()
            elif not isinstance(signal, Pause):
                yield signal
            elif not self.playout.pause():
                self.turns.reply_heard()
