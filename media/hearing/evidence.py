"""Measures the evidence for and against a text, as features that mean the same for any word.

A "rival" is another text that might have been said, and a "margin" is how much higher the candidate
scores than a rival.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from media.hearing import phones
from media.hearing.decoding import Decoding, Hypothesis
from media.hearing.sounds import likeness, rough_likeness, slips, sound, words
from media.hearing.voiced import VoicedAudio

Features = dict[str, float]

LISTED_LIKENESS = 0.5  # a listed phrase that sounds less like a text than this is not its rival

_LOWEST_SCORE, _FAST_PATH_LOWEST = -24.0, -9.0
_FAST_PATH_BEHIND = 2.0
_SNUG_FIT = -0.3  # with phones that fit this well, no speech is left unexplained
_WIDEST_MARGIN = 6.0
_CANDIDATES_SCORED = 3
_RIVALS_SCORED = 3
_RIVALS_SOUNDED = 6
_SCORE_SPAN_S = 2.0  # a longer transcript is judged by its score per this much speech
_PLAUSIBLE_NATS = 3.0
_ROOM_FOR_MORE = math.log(1.3)
_LEARNER_SLOWNESS = math.log(1.6)  # speech up to this slow costs nothing
# Whisper takes a third of lone words for English, and seldom errs the other way.
_NOT_ENGLISH_BONUS = 2.0


@dataclass(frozen=True, slots=True)
class Evidence:
    candidate: Hypothesis
    features: Features
    beaten_by: str = ""  # the key of the text in its language that scores higher, if one does


class Analysis:
    """One model's analysis of one utterance, which was spoken in one of two languages."""

    def __init__(
        self,
        decoding: Decoding,
        voiced: VoicedAudio,
        languages: tuple[str, str],
        prior: Callable[[Hypothesis], float],
        heard: phones.Phones,
    ) -> None:
        self.phones = heard
        self._decoding = decoding
        self._voiced = voiced
        self._languages = languages
        self._prior = prior  # a text's score on silence, which is Whisper's bias towards it

    @cached_property
    def _transcripts(self) -> dict[Hypothesis, float]:
        return self._decoding.transcripts(*self._languages)

    def transcript(self, language: str | None = None) -> Hypothesis | None:
        """The likeliest text, in the given language or else in the likelier one."""
        return max(
            (each for each in self._transcripts if language in (None, each.language)),
            key=lambda each: self._transcripts[each] + self._language_odds(each.language),
            default=None,
        )

    def _language_odds(self, language: str) -> float:
        return self._decoding.language_score(language) + _NOT_ENGLISH_BONUS * (language != "en")

    def speech_features(self) -> Features:
        """The features that tell speech from noise."""
        best = self.transcript()
        return self._as_speech(best.text, self._transcripts[best]) if best else self._as_speech()

    def _as_speech(self, text: str = "", score: float = -math.inf) -> Features:
        spans = max(self._voiced.seconds / _SCORE_SPAN_S, 1)
        return {
            "voice": self._voiced.chance,
            "no_speech": max(self._decoding.no_speech_score(), -8),
            "best_score": max(score / spans, -12),
            "best_language": max(*map(self._decoding.language_score, self._languages), -5),
            "best_drawn_out": max(self._slowness(text) - _LEARNER_SLOWNESS, 0),
        }

    def closest(
        self, phrases: Iterable[Hypothesis], count: int, least: float = 0
    ) -> list[Hypothesis]:
        """The phrases that sound most like the model's own best transcripts."""
        ranked = sorted(self._transcripts, key=lambda each: -self._transcripts[each])
        return self._most_like(ranked[:6], phrases, count, least)

    def _most_like(
        self, texts: Sequence[Hypothesis], phrases: Iterable[Hypothesis], count: int, least: float
    ) -> list[Hypothesis]:
        heard = {
            language: {sound(each.text, language) for each in texts} for language in self._languages
        }
        alike = {
            phrase: max((likeness(sound(*phrase), key) for key in heard[phrase[1]]), default=0)
            for phrase in phrases
        }
        return sorted((p for p in alike if alike[p] >= least), key=lambda p: -alike[p])[:count]

    def likeliest(self, phrases: Iterable[Hypothesis]) -> Hypothesis | None:
        """The best-scoring phrase, among those in a language that has a transcript."""
        heard = [each for each in phrases if self.transcript(each.language)]
        odds = {
            each: self._with_homophones(each, score) + self._language_odds(each.language)
            for each, score in self._decoding.score(heard, _LOWEST_SCORE / 2).items()
            if self._with_homophones(each, score) > _LOWEST_SCORE / 2 + 1
        }
        return max(odds, key=odds.__getitem__, default=None)

    def heard_more_than(self, phrase: Hypothesis) -> bool:
        """Whether the phrase was only a part of what was said, as in "seis, no, siete".

        Scores cannot tell: each further word costs, so the part can outscore the whole.
        """
        slowness = self._slowness(phrase.text)
        key, count = sound(*phrase), len(words(phrase.text))
        return slowness > _ROOM_FOR_MORE and any(
            len(words(each.text)) > count
            and key in sound(each.text, phrase.language)
            and abs(self._slowness(each.text)) < slowness
            and score > max(self._transcripts.values()) - _PLAUSIBLE_NATS
            and self._sounds_like_more(sound(each.text, phrase.language), phrase)
            for each, score in self._transcripts.items()
        )

    def _sounds_like_more(self, longer: str, phrase: Hypothesis) -> bool:
        """Whether a longer transcript has more sounds than a split word ("no vecientos") has."""
        key = sound(*phrase)
        if phrase.language == phones.LANGUAGE:
            return self.phones.prefers(longer, key)
        return longer != key

    def fast_path(
        self,
        candidates: Sequence[Hypothesis],
        meanings: Sequence[Hypothesis] = (),
        phrases: Sequence[Hypothesis] = (),
        *,
        vetoes: bool = True,
    ) -> Evidence | None:
        """The part of `weigh` that needs no beam search, or None if only a search could tell.

        A search is needed if some other text might score far higher, if one of `phrases` does score
        higher, or if more may have been said. Fitting needs those cases too, so it turns `vetoes`
        off.
        """
        decoding = self._decoding
        decoding.begin(self._languages, candidates if len(candidates) <= _CANDIDATES_SCORED else ())
        shortlist = sorted(candidates, key=lambda each: -decoding.partial_score(each))[
            :_CANDIDATES_SCORED
        ]
        scores = decoding.score(shortlist, _LOWEST_SCORE)
        candidate = max(scores, key=scores.__getitem__)
        score = scores[candidate]
        least_margin = score - decoding.rival_bound(candidate)
        if score < _FAST_PATH_LOWEST or (vetoes and least_margin < -_FAST_PATH_BEHIND):
            return None
        mistakes = _mistakes(candidate)
        others = self._most_like([candidate], phrases, _RIVALS_SCORED, LISTED_LIKENESS)
        margins = self._margins(candidates, score, [*mistakes, *meanings, *others], {})
        features = {
            **self._own_features(candidate, score, margins, mistakes),
            **self._as_speech(candidate.text, score),
            **_meaning_features(self._language_lead(candidate), margins, meanings),
            "least_margin": _clip(least_margin, 3),
        }
        beaten = any(margins.get(each, 0) < 0 for each in others)
        room_for_more = (
            self._slowness(candidate.text) > _ROOM_FOR_MORE
            and features.get("phone_fit_per_frame", -math.inf) < _SNUG_FIT
        )
        return None if vetoes and (beaten or room_for_more) else Evidence(candidate, features)

    def weigh(
        self,
        candidates: Sequence[Hypothesis],
        meanings: Sequence[Hypothesis] = (),
        others: Sequence[Hypothesis] = (),
    ) -> Evidence:
        """The evidence for the likeliest of `candidates`, which share a language.

        It is set against the model's own transcripts, its likely slips, its `meanings` in the
        other language, and `others` that might have been said in either.
        """
        shortlist = self.closest(candidates, _CANDIDATES_SCORED)
        scores = {
            each: self._with_homophones(each, score)
            for each, score in self._decoding.score(shortlist, _LOWEST_SCORE).items()
        }
        candidate = max(scores, key=scores.__getitem__)
        score, key = scores[candidate], sound(*candidate)
        mistakes = _mistakes(candidate)
        suspects = [*mistakes, *meanings, *others]
        margins = self._margins(candidates, score, suspects, self._transcripts)
        best = self.transcript(candidate.language)
        rival = next(iter(_rivals(candidate, margins)), candidate)
        features = {
            **self._own_features(candidate, score, margins, mistakes),
            "prior": max(self._prior(candidate), -30),
            "likeness": likeness(key, sound(*best)) if best else 0,
            "rough_likeness": rough_likeness(key, sound(*best)) if best else 0,
            **self.speech_features(),
            **self._rival_features(candidate, rival, margins.get(rival, _WIDEST_MARGIN)),
            **self._language_features(candidate, margins, meanings),
        }
        if candidate.language == phones.LANGUAGE:
            features["both_against"] = min(
                max(-features["margin"], 0), max(-features["phone_rival"] / 3, 0), 4
            )
        return Evidence(candidate, features, sound(*rival) if features["margin"] < 0 else "")

    def _own_features(
        self,
        candidate: Hypothesis,
        score: float,
        margins: Mapping[Hypothesis, float],
        mistakes: Sequence[Hypothesis],
    ) -> Features:
        """Features of the candidate's own fit: its score, its length and its phones."""
        key, slowness = sound(*candidate), self._slowness(candidate.text)
        features = {
            "score": score,
            "score_per_letter": max(score / (len(key) + 2), -3),
            "hurried": max(-slowness, 0),
            "drawn_out": max(slowness - _LEARNER_SLOWNESS, 0),
            "length": math.log(len(key) + 1),
            "slip_margin": min([3, *(margins.get(each, 3) for each in mistakes)]),
        }
        if candidate.language != phones.LANGUAGE:
            return features
        rivals = _rivals(candidate, margins)[:_RIVALS_SOUNDED]
        return features | self.phones.features(
            key,
            {sound(*each): margins[each] for each in reversed(rivals)},
            {sound(*m): margins.get(m, _WIDEST_MARGIN) for m in mistakes if sound(*m) != key},
            self._voiced.seconds,
        )

    def _margins(
        self,
        candidates: Sequence[Hypothesis],
        score: float,
        suspects: Sequence[Hypothesis],
        transcripts: Mapping[Hypothesis, float],
    ) -> dict[Hypothesis, float]:
        """How far `score` is ahead of each text that comes close and is none of the candidates."""
        language = candidates[0].language
        keys = {sound(*each) for each in candidates}
        spellings = [words(each.text) for each in candidates]

        def differs(phrase: Hypothesis) -> bool:
            if phrase.language == language:
                return sound(*phrase) not in keys
            return words(phrase.text) not in spellings

        rivals = {each: s for each, s in transcripts.items() if differs(each)}
        floor = score - _WIDEST_MARGIN
        if score > _LOWEST_SCORE / 2:  # below that, no further rival could matter
            strongest = sorted(rivals, key=lambda each: -rivals[each])[:_RIVALS_SCORED]
            scored = self._decoding.score([*strongest, *filter(differs, suspects)], floor)
            rivals |= {each: max(s, rivals.get(each, floor)) for each, s in scored.items()}
        return {each: max(score - s, -12) for each, s in rivals.items() if s > floor + 0.01}

    def _rival_features(self, candidate: Hypothesis, rival: Hypothesis, margin: float) -> Features:
        """Features of the strongest rival in the same language.

        A rival that Whisper would never write unprompted is more often a misspelling than a word.
        """
        usual_prior = -5 - 0.9 * len(sound(*rival))
        return {
            "margin": margin,
            "close_margin": _clip(margin, 2),
            "rival_prior": _clip(self._prior(rival) - self._prior(candidate), 12),
            "rival_wordiness": min(max(self._prior(rival) - usual_prior, -10), 5),
            "rival_likeness": likeness(sound(*candidate), sound(*rival)),
        }

    def _language_features(
        self,
        candidate: Hypothesis,
        margins: dict[Hypothesis, float],
        meanings: Sequence[Hypothesis],
    ) -> Features:
        """Features for whether the other language was spoken, and Whisper only translates it.

        Whisper takes many lone words, and any accent, for the other language. That is harmless if
        what it then writes sounds like the candidate, and a sign of translation if not.
        """
        key, other, lead = sound(*candidate), self._other(candidate), self._language_lead(candidate)
        abroad = self.transcript(other)
        unlike = 1 - rough_likeness(key, sound(*abroad)) if abroad else 0
        if abroad and words(abroad.text) == words(candidate.text):
            lead, unlike = max(lead, _NOT_ENGLISH_BONUS), 0
        foreign = min((margins[each] for each in margins if each.language == other), default=6)
        return {
            **_meaning_features(lead, margins, meanings),
            "foreign_margin": _clip(foreign, _WIDEST_MARGIN),
            "foreign_odds": _clip(min(foreign + lead, 0), 12),
            "translation_odds": _clip(min(foreign + lead - 2, 0), 8) * unlike,
        }

    def _other(self, phrase: Hypothesis) -> str:
        return self._languages[self._languages[0] == phrase.language]

    def _language_lead(self, phrase: Hypothesis) -> float:
        return self._language_odds(phrase.language) - self._language_odds(self._other(phrase))

    def _with_homophones(self, phrase: Hypothesis, score: float) -> float:
        """The score with those of other spellings of the same sounds added to it."""
        own, others = 0.0, 0.0
        for each, found in self._transcripts.items():
            if each.language == phrase.language and sound(*each) == sound(*phrase):
                if words(each.text) == words(phrase.text):
                    own += math.exp(found)
                else:
                    others += math.exp(found)
        return math.log(max(own, math.exp(score)) + others)

    def _slowness(self, text: str) -> float:
        """The log of the speech's length over the time that the text usually takes."""
        expected_s = 0.25 + 0.06 * len("".join(words(text)))
        return math.log(self._voiced.seconds / expected_s)


def _mistakes(phrase: Hypothesis) -> list[Hypothesis]:
    return [Hypothesis(each, phrase.language) for each in slips(*phrase)]


def _rivals(candidate: Hypothesis, margins: Mapping[Hypothesis, float]) -> list[Hypothesis]:
    """The rivals in the candidate's language, the strongest first."""
    return sorted((p for p in margins if p.language == candidate.language), key=margins.__getitem__)


def _meaning_features(
    language_lead: float, margins: Mapping[Hypothesis, float], meanings: Sequence[Hypothesis]
) -> Features:
    meaning = min((margins[each] for each in meanings if each in margins), default=6)
    return {
        "language_lead": _clip(language_lead, 5),
        "meaning_margin": _clip(meaning, _WIDEST_MARGIN),
        "meaning_lead": _clip(language_lead, 5) * min(1 - meaning / _WIDEST_MARGIN, 1),
    }


def _clip(value: float, limit: float) -> float:
    return min(max(value, -limit), limit)
