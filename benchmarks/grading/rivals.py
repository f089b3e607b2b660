"""Texts to expect in place of those that were spoken: sound-alikes, and sentences with a fault."""

import random
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from benchmarks.grading.trials import Trial
from curriculum.library import load_courses
from media.hearing.phonemes import phonemes
from media.hearing.slips import fault_in, slips
from media.hearing.sounds import words

_KINDS_OF_FAULT = ("ending", "word", "added", "missing", "ending", "word")  # as often as listed


class Lexicon:
    """Real words of one language: those of some texts, and those of the Spanish course."""

    def __init__(self, language: str, texts: Iterable[str]) -> None:
        items = load_courses()["es"].items.values()
        taught = [item.text if language == "es" else item.meaning for item in items]
        self._language = language
        self.words = sorted({w for text in (*texts, *taught) for w in words(text) if len(w) > 1})
        self._by_sound = {phonemes(word, language): word for word in self.words}

    def sound_alikes(self, text: str, count: int) -> list[str]:
        own = phonemes(text, self._language)
        closest = process.extract(
            own, list(self._by_sound), scorer=Levenshtein.normalized_similarity, limit=count + 1
        )
        return [self._by_sound[key] for key, _, _ in closest if key != own][:count]

    def faulty(self, text: str, count: int, draw: random.Random) -> list[str]:
        """Up to `count` wordings with one fault each, which sound different and use real words."""
        language, by_kind = self._language, defaultdict(list)
        for slip in slips(text, language):
            fault = fault_in(slip, [text], language)
            if not fault or phonemes(slip, language) == phonemes(text, language):
                continue
            if not fault.said or not fault.expected:
                by_kind["added" if fault.said else "missing"].append(slip)
            elif fault.said in self.words:
                same_stem = len(fault.expected) > 3 and fault.said[:2] == fault.expected[:2]
                by_kind["ending" if same_stem else "word"].append(slip)
        kinds = [kind for kind in _KINDS_OF_FAULT if by_kind[kind]]
        chosen = (draw.choice(by_kind[kind]) for kind in draw.sample(kinds, min(count, len(kinds))))
        return list(dict.fromkeys(chosen))

    def slip_trials(self, same: Trial, count: int, draw: random.Random) -> list[Trial]:
        """The same recording, where a wording one word away from it is expected."""
        return [
            replace(same, kind="slip", expected=text, meaning="", said=same.expected)
            for text in self.faulty(same.expected, count, draw)
        ]

    def with_another_word(self, text: str, draw: random.Random) -> str:
        """The text with its longest word changed for any other."""
        said = words(text)
        longest = max(said, key=len)
        others = [word for word in draw.sample(self.words, 2) if word != longest]
        said[said.index(longest)] = others[0]
        return " ".join(said)
