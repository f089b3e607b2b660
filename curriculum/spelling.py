"""A word's letters and syllables, in forms that a voice says rightly one at a time."""

import re
from itertools import pairwise

from pydantic import Field

from curriculum.datafile import Data
from curriculum.language import Regex
from curriculum.language_files import file_reader


class SpellingRules(Data):
    letter_names: dict[str, str] = Field(default_factory=dict)
    nucleus: Regex = ""  # the vowels of one syllable
    onset: Regex = ""  # the consonants that may begin one
    never_first: Regex = ""  # a beginning that would change its sound if it were said alone


_read = file_reader("spelling", SpellingRules)


def letter_name(letter: str, code: str) -> str:
    """How a capital letter is written for a voice of this language to name it."""
    return _read(code).letter_names.get(letter, letter)


def syllables(word: str, code: str) -> list[str]:
    """The word's syllables. It stays whole in a language whose spelling does not show them."""
    rules = _read(code)
    nuclei = re.finditer(rules.nucleus, word, re.IGNORECASE) if rules.nucleus else ()
    cuts = [0]
    for before, after in pairwise(nuclei):
        onset = re.search(f"(?:{rules.onset})?$", word[before.end() : after.start()], re.IGNORECASE)
        cut = before.end() + (onset.start() if onset else 0)
        if not re.compile(rules.never_first or "$", re.IGNORECASE).match(word, cut):
            cuts.append(cut)
    return [word[start:end] for start, end in pairwise((*cuts, len(word)))]
