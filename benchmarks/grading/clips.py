"""What a grading trial plays: a recording or a synthetic voice, and what the line does to it."""

import csv
import functools
import random
import threading
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from benchmarks.common.recordings import recordings_in
from benchmarks.grading import lines
from media.audio import RATE, Samples, from_mulaw, read_audio, to_mulaw, write_audio
from media.models import ModelStore
from media.speech.span import SpeechSpan
from media.speech.synthesis import Synthesiser
from media.speech.voices import find_voice

_CAFE = "[coffee shop]"
_STEADY_NOISES = ("[city]", "[train]", "[wind]", "[rain]", "[helicopter]")
_CAFE_SNR_DB = 15
_FRAMING = (RATE * 3 // 10, RATE // 10)  # the line that a call keeps before and after speech


@dataclass(frozen=True, slots=True)
class Clip:
    source: str  # a recording's path, or the text that a synthetic voice reads
    speaker: str
    change: str = ""  # one of `Studio.play`'s, or "part N" for the Nth second
    read_as: str = ""  # the language by whose spelling a synthetic voice reads the text
    take: int = 0  # each take draws its change afresh


class Studio:
    """Plays clips, each the same on every run, with the noises that `folder` holds.

    Synthetic speech is kept in `cache`.
    """

    def __init__(self, folder: Path, models: ModelStore, cache: Path) -> None:
        self._models = models
        self._cache = cache / "grading-voices"
        self._manifest = recordings_in(folder)
        self._synthesiser = Synthesiser()
        self._synthesising = threading.Lock()
        self._read = functools.lru_cache(64)(read_audio)

    def play(self, clip: Clip) -> Samples:
        with self._synthesising:
            speech = self._synthetic(clip) if clip.read_as else self._read(Path(clip.source))
        name = clip.source if clip.read_as else Path(clip.source).name
        draw = random.Random(f"{clip.speaker} {name} {clip.take}")
        if clip.change.startswith("part "):
            start = int(clip.change.removeprefix("part ")) * RATE
            return speech[start : start + RATE]
        changes: dict[str, Callable[[Samples, random.Random], Samples]] = {
            "": lambda speech, _: speech,
            "café": self._in_a_cafe,
            "gsm": lines.through_gsm,
            "amr": lines.through_amr,
            "loss": lines.with_lost_frames,
            "room": lines.in_a_room,
            "microphone": lines.by_a_cheap_microphone,
            "anywhere": self._anywhere,
            "half": lambda speech, _: _broken_off(speech, 0.5),
            "late": lambda speech, draw: _broken_off(speech, draw.uniform(0.6, 0.85)),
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

    def _in_a_cafe(self, speech: Samples, draw: random.Random) -> Samples:
        (file,) = (each.path for each in self._manifest if each.text == _CAFE)
        return lines.mixed(speech, _stretch(self._read(file), len(speech), draw), _CAFE_SNR_DB)

    def _in_a_din(self, speech: Samples, draw: random.Random) -> Samples:
        """With street noise and perhaps chatter. The café is kept for measuring."""
        talk = [each.path for each in self._manifest if each.kind == "learner"]
        steady = [each.path for each in self._manifest if each.text in _STEADY_NOISES]
        files = [*draw.sample(talk, draw.choice([0, 0, 3, 5, 7])), *draw.choices(steady, k=2)]
        din = sum(_stretch(self._read(file), len(speech), draw) for file in files)
        return lines.mixed(speech, np.asarray(din), draw.uniform(10, 30))

    def _anywhere(self, speech: Samples, draw: random.Random) -> Samples:
        """With each kind of damage at random, as the speech for fitting is."""
        speech = np.pad(speech, _FRAMING)
        for share, change in (
            (0.6, lines.in_another_voice),
            (0.55, lines.in_a_room),
            (0.7, self._in_a_din),
            (0.6, lines.by_a_cheap_microphone),
            (0.3, lines.through_gsm),
            (0.08, lines.with_lost_frames),
        ):
            if draw.random() < share:
                speech = change(speech, draw)
        return speech


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def _stretch(noise: Samples, length: int, draw: random.Random) -> Samples:
    return np.resize(np.roll(noise / noise.std(), draw.randrange(len(noise))), length)


def _broken_off(speech: Samples, share: float) -> Samples:
    energy = np.cumsum(np.abs(speech))
    return np.pad(speech[: np.searchsorted(energy, share * energy[-1])], (0, _FRAMING[1]))
