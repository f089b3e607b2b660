"""The models that the benchmarks share, with what they make kept on disk."""

import hashlib
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import numpy as np

from app.core.settings import load_settings
from benchmarks.pronunciation.planting import Studio
from media.audio import Samples
from media.hearing.local import LocalRecogniser
from media.hearing.whisper import States
from media.pronunciation.evidence import accent_of
from media.pronunciation.lexicon import words_of
from media.pronunciation.model import Network, frames_of
from media.pronunciation.spelling import doubts
from media.speech.synthesis import Synthesiser


class Bench:
    def __init__(self, folder: Path | None = None) -> None:
        """`folder` is for speech and frames; by default it lies in `DIGAME_CACHE`."""
        self._settings = settings = load_settings()
        self._folder = folder or settings.cache / "pronunciation-benchmark"
        self.studio = Studio(settings.model_store, self._folder / "speech", Synthesiser())
        self._last: tuple[Samples, tuple[States, States]] | None = None

    @cached_property
    def recogniser(self) -> LocalRecogniser:
        return LocalRecogniser(self._settings.model_store, self._settings.cache)

    def frames(self, samples: Samples) -> Samples:
        """The networks' input; empty if there is no speech."""

        def make() -> Samples:
            layers = self._encode(samples)[1]
            return frames_of(layers) if layers else np.zeros(0, np.float32)

        return self._kept(samples, "", make)

    def doubts(self, samples: Samples, text: str, language: str) -> Samples:
        def make() -> Samples:
            words = [word.text for word in words_of(text, language)]
            return doubts(self.recogniser.careful, self._encode(samples)[0], words, language)

        return self._kept(samples, text, make)

    def accent(self, samples: Samples, network: Network) -> Samples:
        name = hashlib.sha256(network.out.tobytes()).hexdigest()
        return self._kept(samples, name, lambda: accent_of(self._encode(samples)[1], network))

    def _encode(self, samples: Samples) -> tuple[States, States]:
        """The last recording's states are kept, since each measure of it needs them in turn."""
        if self._last is None or self._last[0] is not samples:
            voiced = self.recogniser.find_voice(samples)
            states = self.recogniser.careful.encode(voiced.samples) if voiced else ({}, {})
            self._last = samples, states
        return self._last[1]

    def _kept(self, samples: Samples, text: str, make: Callable[[], Samples]) -> Samples:
        key = hashlib.sha256(samples.tobytes() + text.encode()).hexdigest()[:20]
        path = self._folder / "heard" / f"{key}.npy"
        if not path.is_file():
            path.parent.mkdir(parents=True, exist_ok=True)
            np.save(path, make().astype(np.float16))
        return np.asarray(np.load(path), np.float32)
