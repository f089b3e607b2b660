"""What one model's reading says for and against a text, as numbers that suit any word."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from media.hearing.reading import Phrase, Reading
from media.hearing.sounds import likeness, slips, sound, words
from media.hearing.voiced import Voiced

Features = dict[str, float]
SPEECH_FEATURES = ("voice", "no_speech", "best_score", "best_language", "best_misfit")

_LOWEST_SCORE = -24.0
_WIDEST_MARGIN = 6.0
_CANDIDATES_SCORED = 3
_RIVALS_SCORED = 3


@dataclass(frozen=True, slots=True)
class Evidence:
    candidate: Phrase
    features: Features


class Witness:
    """One model's account of one utterance, spoken in one of two languages."""

    def __init__(
        self,
        reading: Reading,
        voiced: Voiced,
        languages: tuple[str, str],
        prior: Callable[[Phrase], float],
    ) -> None:
        self._reading = reading
        self._voiced = voiced
        self._languages = languages
        self._prior = prior  # a text's score on silence: how fond Whisper is of it
        self._transcripts = reading.transcripts(*languages)

    def transcript(self, language: str | None = None) -> Phrase | None:
        """The likeliest text, in the given language or else in the likelier one."""
        return max(
            (each for each in self._transcripts if language in (None, each.language)),
            key=lambda each: self._transcripts[each] + self._reading.language_score(each.language),
            default=None,
        )

    def speech_features(self) -> Features:
        """For telling speech from noise."""
        best = self.transcript()
        return {
            "voice": self._voiced.chance,
            "no_speech": max(self._reading.no_speech_score(), -8),
            "best_score": max(self._transcripts[best], -12) if best else -12,
            "best_language": max(*map(self._reading.language_score, self._languages), -5),
            "best_misfit": self._misfit(best.text if best else ""),
        }

    def closest(self, phrases: Iterable[Phrase], count: int, least: float = 0) -> list[Phrase]:
        """The phrases that sound most like something the model would write."""
        ranked = sorted(self._transcripts, key=lambda each: -self._transcripts[each])
        heard = {
            language: {sound(each.text, language) for each in ranked[:6]}
            for language in self._languages
        }
        alike = {
            phrase: max((likeness(sound(*phrase), key) for key in heard[phrase[1]]), default=0)
            for phrase in phrases
        }
        return sorted((p for p in alike if alike[p] >= least), key=lambda p: -alike[p])[:count]

    def likeliest(self, phrases: Iterable[Phrase]) -> Phrase | None:
        """Of those in a language that the model took seriously."""
        heard = [each for each in phrases if self.transcript(each.language)]
        odds = {
            each: self._with_homophones(each, score) + self._reading.language_score(each.language)
            for each, score in self._reading.score(heard, _LOWEST_SCORE / 2).items()
            if self._with_homophones(each, score) > _LOWEST_SCORE / 2 + 1
        }
        return max(odds, key=odds.__getitem__, default=None)

    def weigh(self, candidates: Sequence[Phrase], rivals: Sequence[Phrase] = ()) -> Evidence:
        """The evidence for the likeliest of `candidates`, any of which would do.

        They share a language. It is set against the model's own transcripts, against its likely
        slips, and against `rivals`, which may be in either language.
        """
        reading = self._reading
        scores = reading.score(self.closest(candidates, _CANDIDATES_SCORED), _LOWEST_SCORE)
        scores = {each: self._with_homophones(each, score) for each, score in scores.items()}
        candidate = max(scores, key=scores.__getitem__)
        text, language = candidate
        score = scores[candidate]
        other_language = self._languages[self._languages[0] == language]

        keys = {sound(*each) for each in candidates}
        spellings = [words(each.text) for each in candidates]

        def differs(phrase: Phrase) -> bool:
            if phrase.language == language:
                return sound(*phrase) not in keys
            return words(phrase.text) not in spellings

        own = {each: s for each, s in self._transcripts.items() if differs(each)}
        suspects = [
            *sorted(own, key=lambda each: -own[each])[:_RIVALS_SCORED],
            *(Phrase(each, language) for each in slips(text, language)),
            *rivals,
        ]
        floor = score - _WIDEST_MARGIN
        against = dict(own)
        if score > _LOWEST_SCORE / 2:  # below that, no rival could matter
            for each, rescored in reading.score(filter(differs, suspects), floor).items():
                against[each] = max(rescored, own.get(each, floor))
        native = {each: s for each, s in against.items() if each.language == language and s > floor}
        rival = max(native, key=native.__getitem__, default=None)
        margin = score - native[rival] if rival else _WIDEST_MARGIN
        foreign = max([floor, *(s for each, s in against.items() if each.language != language)])
        lead = reading.language_score(language) - reading.language_score(other_language)
        best, abroad = self.transcript(language), self.transcript(other_language)
        key = sound(*candidate)
        return Evidence(
            candidate,
            {
                "score": score,
                "score_per_letter": max(score / (len(key) + 2), -3),
                "margin": max(margin, -12),
                "close_margin": min(max(margin, -2), 2),
                "prior": max(self._prior(candidate), -30),
                "rival_prior": _clip(self._prior(rival) - self._prior(candidate), 12)
                if rival
                else 0,
                "rival_likeness": likeness(key, sound(*rival)) if rival else 0,
                "likeness": likeness(key, sound(*best)) if best else 0,
                "language_lead": _clip(lead, 5),
                "foreign_margin": _clip(score - foreign, _WIDEST_MARGIN),
                "foreign_odds": min(max(score - foreign + lead, -12), 0),
                "foreign_likeness": likeness(key, sound(abroad.text, language)) if abroad else 1,
                "misfit": self._misfit(text),
                "length": math.log(len(key) + 1),
                **self.speech_features(),
            },
        )

    def _with_homophones(self, phrase: Phrase, score: float) -> float:
        """The score with those of other spellings of the same sounds added to it."""
        own, others = 0.0, 0.0
        for each, found in self._transcripts.items():
            if each.language == phrase.language and sound(*each) == sound(*phrase):
                if words(each.text) == words(phrase.text):
                    own += math.exp(found)
                else:
                    others += math.exp(found)
        return math.log(max(own, math.exp(score)) + others)

    def _misfit(self, text: str) -> float:
        """How far the speech is from the length that the text would take to say."""
        expected_s = 0.25 + 0.06 * len("".join(words(text)))
        return abs(math.log(self._voiced.seconds / expected_s))


def _clip(value: float, limit: float) -> float:
    return min(max(value, -limit), limit)
