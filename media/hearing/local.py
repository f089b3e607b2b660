"""The local recogniser: Whisper base listens for the answer, and Whisper small settles doubts."""

import copy
import threading
from functools import lru_cache, partial
from pathlib import Path
from typing import Self

from media.audio import Samples, silence
from media.hearing.decision import Weights, shipped_weights
from media.hearing.evidence import Witness
from media.hearing.listener import Expectation, Hearing, Match
from media.hearing.phones import Phones, frames
from media.hearing.reading import Phrase, Reading
from media.hearing.trial import Trial
from media.hearing.voiced import Voiced, find_voice
from media.hearing.whisper import DroppedError, Vocabulary, Whisper
from media.models import ModelStore
from media.vad import VadModel

_QUICK, _CAREFUL = "openai/whisper-base", "openai/whisper-small"


class LocalListener:
    """A `Listener` that needs no network once its models are fetched.

    The models are converted once, into `cache`. `threads` is how many cores one utterance may use.
    """

    def __init__(self, models: ModelStore, cache: Path, threads: int = 1) -> None:
        vocabulary = Vocabulary(models, _QUICK)
        self.languages = frozenset(vocabulary.languages)
        self.careful = Whisper(models, _CAREFUL, vocabulary, cache, threads)
        self.quick = Whisper(models, _QUICK, vocabulary, cache, threads)
        self._detector = VadModel()
        self._weights = shipped_weights()
        self._silence = self.quick.encode(silence(1000))[0]
        self._prior = lru_cache(8192)(self._score_on_silence)

    def with_weights(self, weights: Weights) -> Self:
        """The same models under another fit, for measuring on speakers left out of it."""
        other = copy.copy(self)
        other._weights = weights
        return other

    def listen(
        self, samples: Samples, expectation: Expectation, dropped: threading.Event | None = None
    ) -> Hearing:
        """Judge one utterance of 8 kHz audio. A language not in `languages` is a ValueError.

        Setting `dropped` ends the work before its next step, and the result then means nothing.
        """
        languages = (expectation.language, expectation.other_language)
        if unknown := set(languages) - self.languages:
            raise ValueError(f"the recogniser does not know the language {min(unknown)!r}")
        if not (voiced := self.find_voice(samples)):
            return Hearing(Match.UNHEARD)
        try:
            quick = self.witness(voiced, languages, dropped)
            careful = partial(self.second_witness, voiced, languages, quick, dropped)
            return Trial(self._weights, voiced, quick, careful, expectation).hearing()
        except DroppedError:
            return Hearing(Match.UNHEARD)

    def find_voice(self, samples: Samples) -> Voiced | None:
        return find_voice(samples, self._detector)

    def witness(
        self, voiced: Voiced, languages: tuple[str, str], dropped: threading.Event | None = None
    ) -> Witness:
        """The quick model's account of the speech, from which the decision is made and fitted."""
        heard, layers = self.quick.encode(voiced.samples, dropped)
        phones = Phones(frames(layers, voiced.samples), self._weights.phones)
        reading = Reading(self.quick, heard, voiced.seconds, dropped)
        return Witness(reading, voiced, languages, self._prior, phones)

    def second_witness(
        self,
        voiced: Voiced,
        languages: tuple[str, str],
        first: Witness,
        dropped: threading.Event | None = None,
    ) -> Witness:
        """The careful model's account."""
        heard, _ = self.careful.encode(voiced.samples, dropped)
        reading = Reading(self.careful, heard, voiced.seconds, dropped)
        return Witness(reading, voiced, languages, self._prior, first.phones)

    def _score_on_silence(self, phrase: Phrase) -> float:
        return Reading(self.quick, self._silence, 0).score([phrase])[phrase]
