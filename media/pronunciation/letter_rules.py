"""Converts spelling to phonemes by the `rules` in a language's `phonemes.yaml`.

A phonemiser would not do, because learners' faults come from letters (a "qu", an "h"), which its
output no longer shows.
"""

import re
import unicodedata
from dataclasses import replace
from functools import cache

from media.languages import table
from media.pronunciation.phones import VOWELS, Phoneme, Saying


def sayings(listed: str) -> tuple[Saying, ...]:
    """Parse a list such as "k w,-". Commas separate the sayings, and "-" is saying nothing."""
    return tuple(tuple(each.replace("-", "").split()) for each in listed.split(",") if each)


def sounds_by_rule(word: str, language: str) -> tuple[Phoneme, ...]:
    """The sounds of one word. The first rule that matches wins, and other letters are skipped."""
    word = unicodedata.normalize("NFC", word.lower())
    sounds: list[Phoneme] = []
    place = 0
    while place < len(word):
        for pattern, phonemes in _rules(language):
            if match := pattern.match(word, place):
                sounds += (replace(each, letters=match[0]) for each in phonemes)
                place = match.end()
                break
        else:
            place += 1
    if vowels := [n for n, sound in enumerate(sounds) if sound.phone in VOWELS]:
        stress = table(language, "phonemes")["stress"]
        marked = [n for n in vowels if re.search(stress["marked"], sounds[n].letters)]
        from_end = 2 if len(vowels) > 1 and re.search(stress["second_last"], word) else 1
        stressed = marked[0] if marked else vowels[-from_end]
        sounds[stressed] = replace(sounds[stressed], stressed=True)
    return tuple(sounds)


@cache
def _rules(language: str) -> list[tuple[re.Pattern[str], list[Phoneme]]]:
    rules = []
    for rule in table(language, "phonemes")["rules"]:
        also, faulty = sayings(rule.get("also", "")), sayings(rule.get("faulty", ""))
        first = Phoneme(rule["phone"], also_right=also, fault=rule.get("fault", ""), faulty=faulty)
        following = map(Phoneme, rule.get("then", "").split())
        rules.append((re.compile(rule["letters"]), [first, *following]))
    return rules
