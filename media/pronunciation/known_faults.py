"""Marks the sounds that learners get wrong, by the `faults` in a language's `phonemes.yaml`.

A language that has `rules` for its letters names its faults in those instead.
"""

import re
from dataclasses import replace

from media.languages import table
from media.pronunciation.letter_rules import sayings
from media.pronunciation.phones import Phoneme, PhonemicWord


def with_faults(words: list[PhonemicWord], language: str) -> list[PhonemicWord]:
    return [
        replace(word, sounds=tuple(_marked(word, n, language) for n in range(len(word.sounds))))
        for word in words
    ]


def _marked(word: PhonemicWord, place: int, language: str) -> Phoneme:
    sound, ends = word.sounds[place], {"start": 0, "end": len(word.sounds) - 1}
    for rule in table(language, "phonemes").get("faults", ()):
        is_there = sound.phone in rule["phone"].split() and ends.get(rule.get("at"), place) == place
        if is_there and re.search(rule.get("spelling", ""), word.text.lower()):
            return replace(sound, fault=rule["fault"], faulty=sayings(rule["faulty"]))
    return sound
