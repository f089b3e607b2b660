"""The local recogniser: Whisper base listens for the answer, and Whisper small settles doubts."""

import copy
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Self

from media.audio import Samples, silence
from media.hearing.decision import Weights, chance, shipped_weights
from media.hearing.evidence import Witness
from media.hearing.listener import Expectation, Hearing, Match
from media.hearing.phones import Phones, frames
from media.hearing.reading import Phrase, Reading
from media.hearing.sounds import likeness, rough_likeness, sound, words
from media.hearing.voiced import Voiced, find_voice
from media.hearing.whisper import Vocabulary, Whisper
from media.models import ModelStore
from media.vad import VadModel

_QUICK, _CAREFUL = "openai/whisper-base", "openai/whisper-small"
_LONGEST_SECOND_OPINION_S = 4.0
_SHORTEST_SENTENCE_S = 1.0
_SHAKY_SCORE = -2.0

# Chances that the text was said.
_SURELY, _SURELY_NOT = 0.88, 0.05  # between these, the careful model is asked
_PASS = 0.47
_FAIL = 0.05  # between this and a pass lies doubt
_FAIL_AS_MEANING = 0.1  # for when the transcript is the very translation
_LISTED = 0.75  # stricter than a pass, since a command acts at once

# Chances that a sound is speech. Between these it can be a pass, but is otherwise noise.
_MAYBE_SPEECH, _SPEECH = 0.4, 0.7

_NEAR_LIKENESS = 0.6
_ACCENT_LIKENESS = 1 / 3
_SHORTLIST, _SHORTLIST_LIKENESS = 4, 0.5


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
        self._silence = self.quick.encode(silence(1000))
        self._prior = lru_cache(8192)(self._score_on_silence)

    def with_weights(self, weights: Weights) -> Self:
        """The same models under another fit, for measuring on speakers left out of it."""
        other = copy.copy(self)
        other._weights = weights
        return other

    def listen(self, samples: Samples, expectation: Expectation) -> Hearing:
        """Judge one utterance of 8 kHz audio. A language not in `languages` is a ValueError."""
        languages = (expectation.language, expectation.other_language)
        if unknown := set(languages) - self.languages:
            raise ValueError(f"the recogniser does not know the language {min(unknown)!r}")
        if not (voiced := self.find_voice(samples)):
            return Hearing(Match.UNHEARD)
        quick = self.witness(voiced, languages)
        if (speech := chance(self._weights.speech, quick.speech_features())) < _MAYBE_SPEECH:
            return Hearing(Match.UNHEARD)
        hearing = _Trial(self, self._weights, voiced, quick, expectation).hearing()
        return hearing if hearing.listed or speech >= _SPEECH else Hearing(Match.UNHEARD)

    def find_voice(self, samples: Samples) -> Voiced | None:
        return find_voice(samples, self._detector)

    def witness(self, voiced: Voiced, languages: tuple[str, str]) -> Witness:
        """The quick model's account of the speech, from which the decision is made and fitted."""
        heard, layers = self.quick.encode_layers(voiced.samples)
        phones = Phones(frames(layers, voiced.samples), self._weights.phones)
        reading = Reading(self.quick, heard, voiced.seconds)
        return Witness(reading, voiced, languages, self._prior, phones)

    def second_witness(self, voiced: Voiced, languages: tuple[str, str], first: Witness) -> Witness:
        """The careful model's account."""
        reading = Reading(self.careful, self.careful.encode(voiced.samples), voiced.seconds)
        return Witness(reading, voiced, languages, self._prior, first.phones)

    def _score_on_silence(self, phrase: Phrase) -> float:
        return Reading(self.quick, self._silence, 0).score([phrase])[phrase]


class _Trial:
    """The judging of one utterance: first whether it is an answer, then what else it is."""

    def __init__(
        self,
        listener: LocalListener,
        weights: Weights,
        voiced: Voiced,
        quick: Witness,
        expectation: Expectation,
    ) -> None:
        self._listener = listener
        self._weights = weights
        self._voiced = voiced
        self._quick = quick
        self._careful: Witness | None = None
        self._languages = language, other = expectation.language, expectation.other_language
        self._answers = [Phrase(text, language) for text in expectation.answers if words(text)]
        self._meanings = [Phrase(text, other) for text in expectation.meanings if words(text)]
        keys = {sound(*answer) for answer in self._answers}
        self._phrases = [
            Phrase(text, spoken_in)
            for text, spoken_in in expectation.phrases
            if spoken_in in self._languages and sound(text, language) not in keys
        ]

    def hearing(self) -> Hearing:
        shortlist = self._quick.closest(self._phrases, _SHORTLIST, _SHORTLIST_LIKENESS)
        answered = 0.0
        if self._answers:
            answer, answered = self._judge(self._answers, self._meanings, shortlist)
            if answered >= _PASS:
                return Hearing(Match.RIGHT, *answer, listed=True)
        listed = self._listed_phrase() if answered < 1 - _LISTED else None
        said = listed or self._transcript()
        if not said:
            return Hearing(Match.UNHEARD)
        match = self._miss(said, answered)
        if match is not Match.UNHEARD and not listed and self._may_be_an_accent(said):
            return self._hearing_an_accent(shortlist)
        return Hearing(match, *said, listed=bool(listed))

    def _may_be_an_accent(self, said: Phrase) -> bool:
        """An accent makes Whisper write a word of the other language: "settle" for "cero"."""
        if self._voiced.seconds > _LONGEST_SECOND_OPINION_S:
            return False
        if said.language == self._languages[0] or self._is_a_meaning(said):
            return False
        key = sound(said.text, self._languages[0])
        return any(rough_likeness(key, sound(*each)) >= _ACCENT_LIKENESS for each in self._answers)

    def _hearing_an_accent(self, shortlist: Sequence[Phrase]) -> Hearing:
        """Blame nobody unless the careful model hears something else, and clearly."""
        answer, answered = self._judge(self._answers, self._meanings, shortlist, carefully=True)
        if answered >= _PASS:
            return Hearing(Match.RIGHT, *answer, listed=True)
        if not (said := self._second_opinion().transcript()):
            return Hearing(Match.UNHEARD)
        doubtful = self._may_be_an_accent(said)
        return Hearing(Match.UNHEARD if doubtful else self._miss(said, answered), *said)

    def _is_a_meaning(self, said: Phrase) -> bool:
        return any(words(said.text) == words(meaning.text) for meaning in self._meanings)

    def _judge(
        self,
        candidates: Sequence[Phrase],
        meanings: Sequence[Phrase],
        others: Sequence[Phrase],
        *,
        carefully: bool = False,
    ) -> tuple[Phrase, float]:
        """The likeliest candidate, and the chance that it was said."""
        first = self._quick.weigh(candidates, meanings, others)
        if self._quick.heard_more_than(first.candidate):
            return first.candidate, 0
        said = self._weights.chance_said(first)
        in_doubt = carefully or _SURELY_NOT < said < _SURELY
        if not in_doubt or self._voiced.seconds > _LONGEST_SECOND_OPINION_S:
            return first.candidate, said
        second = self._second_opinion().weigh(candidates, meanings, others)
        if self._second_opinion().heard_more_than(second.candidate):
            return second.candidate, 0
        return second.candidate, self._weights.chance_said(first, second)

    def _second_opinion(self) -> Witness:
        if not self._careful:
            self._careful = self._listener.second_witness(
                self._voiced, self._languages, self._quick
            )
        return self._careful

    def _transcript(self) -> Phrase | None:
        """A sentence may be a request, so the careful model rewrites one that is in doubt."""
        if (
            _SHORTEST_SENTENCE_S < self._voiced.seconds <= _LONGEST_SECOND_OPINION_S
            and self._quick.speech_features()["best_score"] < _SHAKY_SCORE
        ):
            self._second_opinion()
        return (self._careful or self._quick).transcript()

    def _listed_phrase(self) -> Phrase | None:
        witness = self._careful or self._quick
        shortlist = witness.closest(self._phrases, _SHORTLIST, _SHORTLIST_LIKENESS)
        if not (phrase := witness.likeliest(shortlist)):
            return None
        _, said = self._judge([phrase], (), witness.closest(self._answers, 2) + shortlist)
        return phrase if said >= _LISTED else None

    def _miss(self, said: Phrase, answered: float) -> Match:
        translated = self._is_a_meaning(said)
        if not self._answers or answered > (_FAIL_AS_MEANING if translated else _FAIL):
            return Match.UNHEARD
        if translated:
            return Match.WRONG
        key = sound(said.text, self._languages[0])
        closeness = max(likeness(key, sound(*answer)) for answer in self._answers)
        if closeness == 1:  # the transcript and the scores disagree
            return Match.UNHEARD
        return Match.NEAR if closeness >= _NEAR_LIKENESS else Match.WRONG
