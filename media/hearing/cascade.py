"""Reaches a verdict on one utterance in stages, stopping at the first that is sure enough.

The stages are the fast path, a beam search with the quick model, and then the careful model.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from media.hearing.decision import Weights, chance
from media.hearing.decoding import Hypothesis
from media.hearing.evidence import LISTED_LIKENESS, Analysis, Evidence
from media.hearing.recogniser import Expectation, Hearing, Match
from media.hearing.sounds import likeness, rough_likeness, sound, words
from media.hearing.voiced import VoicedAudio

_LONGEST_SECOND_OPINION_S = 4.0
_SHORTEST_SENTENCE_S = 1.0
_SHAKY_SCORE = -2.0

# Chances that the text was said.
_FAST_PATH = 0.92  # from here up, the answer passes without a beam search
_SURELY, _SURELY_NOT = 0.8, 0.05  # between these, the careful model is asked
_PASS = 0.47
_FAIL = 0.05  # between this and a pass, the result is UNHEARD
_FAIL_AS_MEANING = 0.1  # the same, when the transcript is the answer's translation
_LISTED = 0.75  # stricter than a pass, since a command acts at once

# Chances that a sound is speech. Between these it can be a pass, but is otherwise noise.
_MAYBE_SPEECH, _SPEECH = 0.4, 0.7

_BROKEN_OFF = -9.0  # with a `phone_cut` this low, the word was surely cut short
_NEAR_LIKENESS = 0.6
_ACCENT_LIKENESS = 1 / 3
_SHORTLIST = 4


class Cascade:
    """Decides first whether the utterance is an expected answer, and then what else it is."""

    def __init__(
        self,
        weights: Weights,
        voiced: VoicedAudio,
        quick: Analysis,
        ask_careful: Callable[[], Analysis],
        expectation: Expectation,
    ) -> None:
        self._weights = weights
        self._voiced = voiced
        self._quick = quick
        self._ask_careful = ask_careful
        self._careful: Analysis | None = None
        self._languages = language, other = expectation.language, expectation.other_language
        self._answers = [Hypothesis(text, language) for text in expectation.answers if words(text)]
        self._meanings = [Hypothesis(text, other) for text in expectation.meanings if words(text)]
        keys = {sound(*answer) for answer in self._answers}
        self._phrases = [
            Hypothesis(text, spoken_in)
            for text, spoken_in in expectation.phrases
            if spoken_in in self._languages and sound(text, language) not in keys
        ]

    def hearing(self) -> Hearing:
        if answer := self._answer_on_the_fast_path():
            return Hearing(Match.RIGHT, *answer, listed=True)
        if (speech := chance(self._weights.speech, self._quick.speech_features())) < _MAYBE_SPEECH:
            return Hearing(Match.UNHEARD)
        hearing = self._hearing_speech()
        return hearing if hearing.listed or speech >= _SPEECH else Hearing(Match.UNHEARD)

    def _answer_on_the_fast_path(self) -> Hypothesis | None:
        if not self._answers:
            return None
        if not (evidence := self._quick.fast_path(self._answers, self._meanings, self._phrases)):
            return None
        is_speech = chance(self._weights.speech, evidence.features) >= _SPEECH
        is_plain = self._weights.chance_on_the_fast_path(evidence) >= _FAST_PATH
        return evidence.candidate if is_speech and is_plain else None

    def _hearing_speech(self) -> Hearing:
        shortlist = self._quick.closest(self._phrases, _SHORTLIST, LISTED_LIKENESS)
        first, answered = None, 0.0
        if self._answers:
            first = self._quick.weigh(self._answers, self._meanings, shortlist)
            answer, answered = self._judge(first, self._answers, self._meanings, shortlist)
            if answered >= _PASS:
                return Hearing(Match.RIGHT, *answer, listed=True)
        if listed := self._listed_phrase() if answered < 1 - _LISTED else None:
            return Hearing(self._miss(listed, answered), *listed, listed=True)
        if not (said := self._transcript()):
            return Hearing(Match.UNHEARD)
        if not first:
            return Hearing(Match.UNHEARD, *said)
        if self._miss(said, answered) is not Match.UNHEARD and self._may_be_an_accent(said):
            return self._hearing_an_accent(first, shortlist)
        return self._other_words(said, answered, first)

    def _other_words(self, said: Hypothesis, answered: float, first: Evidence) -> Hearing:
        hearing = Hearing(self._miss(said, answered), *said)
        cut = first.features.get("phone_cut")
        if hearing.match is Match.UNHEARD and cut is not None:
            return replace(hearing, whole=cut > 0)
        return hearing

    def _may_be_an_accent(self, said: Hypothesis) -> bool:
        """Whether the text may be an answer in an accent, as "settle" is written for "cero"."""
        if self._voiced.seconds > _LONGEST_SECOND_OPINION_S:
            return False
        if said.language == self._languages[0] or self._is_a_meaning(said):
            return False
        key = sound(said.text, self._languages[0])
        return any(rough_likeness(key, sound(*each)) >= _ACCENT_LIKENESS for each in self._answers)

    def _hearing_an_accent(self, first: Evidence, shortlist: Sequence[Hypothesis]) -> Hearing:
        """Ask the careful model, and report a mistake only if it clearly hears other words."""
        answer, answered = self._judge(
            first, self._answers, self._meanings, shortlist, carefully=True
        )
        if answered >= _PASS:
            return Hearing(Match.RIGHT, *answer, listed=True)
        if not (said := self._second_opinion().transcript()):
            return Hearing(Match.UNHEARD)
        hearing = self._other_words(said, answered, first)
        return replace(hearing, match=Match.UNHEARD) if self._may_be_an_accent(said) else hearing

    def _is_a_meaning(self, said: Hypothesis) -> bool:
        return any(words(said.text) == words(meaning.text) for meaning in self._meanings)

    def _judge(
        self,
        first: Evidence,
        candidates: Sequence[Hypothesis],
        meanings: Sequence[Hypothesis],
        others: Sequence[Hypothesis],
        *,
        carefully: bool = False,
    ) -> tuple[Hypothesis, float]:
        """The likeliest candidate, and its chance. `first` is the quick model's evidence."""
        if self._quick.heard_more_than(first.candidate):
            return first.candidate, 0
        said = self._weights.chance_said(first)
        broken_off = said < _PASS and first.features.get("phone_cut", 0) <= _BROKEN_OFF
        in_doubt = carefully or (_SURELY_NOT < said < _SURELY and not broken_off)
        if not in_doubt or self._voiced.seconds > _LONGEST_SECOND_OPINION_S:
            return first.candidate, said
        second = self._second_opinion().weigh(candidates, meanings, others)
        if self._second_opinion().heard_more_than(second.candidate):
            return second.candidate, 0
        return second.candidate, self._weights.chance_said(first, second)

    def _second_opinion(self) -> Analysis:
        self._careful = self._careful or self._ask_careful()
        return self._careful

    def _transcript(self) -> Hypothesis | None:
        """The free transcript. A doubtful sentence, perhaps a request, gets the careful model."""
        if (
            _SHORTEST_SENTENCE_S < self._voiced.seconds <= _LONGEST_SECOND_OPINION_S
            and self._quick.speech_features()["best_score"] < _SHAKY_SCORE
        ):
            self._second_opinion()
        return (self._careful or self._quick).transcript()

    def _listed_phrase(self) -> Hypothesis | None:
        analysis = self._careful or self._quick
        shortlist = analysis.closest(self._phrases, _SHORTLIST, LISTED_LIKENESS)
        if not (phrase := analysis.likeliest(shortlist)):
            return None
        others = analysis.closest(self._answers, 2) + shortlist
        _, said = self._judge(self._quick.weigh([phrase], (), others), [phrase], (), others)
        return phrase if said >= _LISTED else None

    def _miss(self, said: Hypothesis, answered: float) -> Match:
        """Grade words that did not pass. `answered` is the chance that they were the answer."""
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
