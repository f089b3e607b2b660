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
from media.pronunciation.lexicon import words_of
from media.pronunciation.model import frames_of
from media.pronunciation.spelling import doubts
from media.speech.synthesis import Synthesiser


class Bench:
    def __init__(self, folder: Path | None = None) -> None:
        """`folder` is for speech and frames; by default it lies in `DIGAME_CACHE`."""
        self._settings = settings = load_settings()
        self._folder = folder or settings.cache / "pronunciation-benchmark"
        self.studio = Studio(settings.model_store, self._folder / "speech", Synthesiser())

    @cached_property
    def recogniser(self) -> LocalRecogniser:
        return LocalRecogniser(self._settings.model_store, self._settings.cache)

    def frames(self, samples: Samples) -> Samples:
        """The networks' input; empty if there is no speech."""
        return self._kept(samples, "", lambda: self._encode(samples)[1]).astype(np.float32)

    def doubts(self, samples: Samples, text: str, language: str) -> Samples:
        def make() -> Samples:
            heard, frames = self._encode(samples)
            self._kept(samples, "", lambda: frames)
            words = [word.text for word in words_of(text, language)]
            return doubts(self.recogniser.careful, heard, words, language)

        return self._kept(samples, text, make).astype(np.float32)

    def _encode(self, samples: Samples) -> tuple[dict[str, Samples], Samples]:
        if not (voiced := self.recogniser.find_voice(samples)):
            return {}, np.zeros(0, np.float32)
        heard, layers = self.recogniser.careful.encode(voiced.samples)
        return heard, frames_of(layers)

    def _kept(self, samples: Samples, text: str, make: Callable[[], Samples]) -> Samples:
        key = hashlib.sha256(samples.tobytes() + text.encode()).hexdigest()[:20]
        path = self._folder / "heard" / f"{key}.npy"
        if not path.is_file():
            path.parent.mkdir(parents=True, exist_ok=True)
            np.save(path, make().astype(np.float16))
        return np.asarray(np.load(path))
