"""What a grading trial plays: a recording or a synthetic voice, and what the line does to it."""

import csv
import functools
import io
import random
import threading
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.common.recordings import recordings_in
from media.audio import RATE, Samples, from_mulaw, read_audio, to_mulaw, write_audio
from media.models import ModelStore
from media.speech.span import SpeechSpan
from media.speech.synthesis import Synthesiser
from media.speech.voices import find_voice

_CAFE = "[coffee shop]"
_STEADY_NOISES = ("[city]", "[train]", "[wind]", "[rain]", "[helicopter]")
_CAFE_SNR_DB = 15
_LOST_SHARE = 0.03
_FRAME = RATE // 50
_FRAMING = (RATE * 3 // 10, RATE // 10)  # the line that a call keeps before and after speech


@dataclass(frozen=True, slots=True)
class Clip:
    source: str  # a file of the speech folder, or the text that a synthetic voice reads
    speaker: str
    change: str = ""  # café, far café, gsm, loss, din, half, or "part N" for the Nth second
    read_as: str = ""  # the language by whose spelling a synthetic voice reads the text


class Studio:
    """Plays clips, each the same on every run. Synthetic speech is kept in `cache`."""

    def __init__(self, folder: Path, models: ModelStore, cache: Path) -> None:
        self._folder = folder
        self._models = models
        self._cache = cache / "grading-voices"
        self._manifest = recordings_in(folder)
        self._synthesiser = Synthesiser()
        self._synthesising = threading.Lock()
        self._read = functools.lru_cache(64)(read_audio)

    def play(self, clip: Clip) -> Samples:
        with self._synthesising:
            speech = (
                self._synthetic(clip) if clip.read_as else self._read(self._folder / clip.source)
            )
        if clip.change == "far café":
            return self._far_off_in_a_cafe(speech, random.Random(zlib.crc32(clip.source.encode())))
        draw = random.Random(f"{clip.speaker} {clip.source}")
        if clip.change.startswith("part "):
            start = int(clip.change.removeprefix("part ")) * RATE
            return speech[start : start + RATE]
        changes: dict[str, Callable[[Samples, random.Random], Samples]] = {
            "": lambda speech, _: speech,
            "café": self._in_a_cafe,
            "din": self._in_a_din,
            "gsm": _through_gsm,
            "loss": _with_lost_frames,
            "half": _first_half,
        }
        return from_mulaw(to_mulaw(changes[clip.change](speech, draw)))

    def _synthetic(self, clip: Clip) -> Samples:
        name = f"{clip.speaker}-{clip.read_as}-{zlib.crc32(clip.source.encode()):08x}.wav"
        if not (path := self._cache / name).is_file():
            voice = find_voice(self._models, clip.speaker, clip.read_as)
            if voice.style:  # Kokoro's English voices can say Spanish sounds, and a learner cannot
                voice = replace(voice, name=f"en_{voice.name}")
            speech = self._synthesiser.render(voice, SpeechSpan(clip.source, clip.read_as))
            path.parent.mkdir(parents=True, exist_ok=True)
            write_audio(path, np.pad(speech, _FRAMING))
        return read_audio(path)

    def _cafe(self, length: int, draw: random.Random) -> Samples:
        (file,) = (each.path for each in self._manifest if each.text == _CAFE)
        return _stretch(self._read(file), length, draw)

    def _in_a_cafe(self, speech: Samples, draw: random.Random) -> Samples:
        return _mixed(speech, self._cafe(len(speech), draw), _CAFE_SNR_DB)

    def _far_off_in_a_cafe(self, speech: Samples, draw: random.Random) -> Samples:
        """With a café 10 to 20 dB below it, up to 20 dB quieter, and framed as a call frames it."""
        line = np.pad(speech, _FRAMING)
        line = _mixed(line, self._cafe(len(line), draw), -draw.uniform(-20, -10))
        return from_mulaw(to_mulaw(line * 10 ** (draw.uniform(-20, 0) / 20)))

    def _in_a_din(self, speech: Samples, draw: random.Random) -> Samples:
        """Chatter and street noise, so that the model of sounds never hears the café."""
        talk = [each.path for each in self._manifest if each.kind == "learner"]
        steady = [each.path for each in self._manifest if each.text in _STEADY_NOISES]
        files = [*draw.sample(talk, draw.randint(3, 7)), *draw.choices(steady, k=2)]
        din = sum(_stretch(self._read(file), len(speech), draw) for file in files)
        return _mixed(speech, np.asarray(din), draw.uniform(10, 22))


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def _stretch(noise: Samples, length: int, draw: random.Random) -> Samples:
    return np.resize(np.roll(noise / noise.std(), draw.randrange(len(noise))), length)


def _mixed(speech: Samples, noise: Samples, snr_db: float) -> Samples:
    """The ratio is to the speech while it sounds, so silence around it does not soften the test."""
    loud = speech[np.abs(speech) > 0.02 * np.abs(speech).max()]
    return np.asarray(speech + noise * (loud.std() / noise.std() * 10 ** (-snr_db / 20)), "f4")


def _through_gsm(speech: Samples, _: random.Random) -> Samples:
    coded = io.BytesIO()
    soundfile.write(coded, speech, RATE, subtype="GSM610", format="WAV")
    coded.seek(0)
    return np.asarray(soundfile.read(coded, len(speech), dtype="float32")[0])


def _with_lost_frames(speech: Samples, draw: random.Random) -> Samples:
    kept = [draw.random() >= _LOST_SHARE for _ in range(0, len(speech), _FRAME)]
    return np.asarray(speech * np.repeat(kept, _FRAME)[: len(speech)], "f4")


def _first_half(speech: Samples, _: random.Random) -> Samples:
    energy = np.cumsum(np.abs(speech))
    return speech[: np.searchsorted(energy, energy[-1] / 2)]
