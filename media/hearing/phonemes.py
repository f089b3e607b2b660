"""Converts text to phonemes, and says which of them an accent swaps.

A text's phonemes are a string with one letter for each. All languages share the letters, so that an
English sound can be heard inside a Spanish word, and the reverse.
"""

import re
from functools import cache, lru_cache

import numpy as np
from rapidfuzz.distance import Levenshtein

from media.audio import Samples
from media.hearing.sounds import sound, words
from media.languages import table

# Most are IPA. E and O are the vowels of "day" and "go". C, J, S and y begin "chin", "gin", "shin"
# and "yes". r is a tap, and R a trill.
PHONEMES = "aeiouæəɪʊEOptkbdgCJfvθðszShmnŋlrRɹyw"

_FROM_IPA = {
    **{each: each for each in PHONEMES},
    **dict(zip("ɑɛɔɒʌɐᵻʔɡʃʒxɾʎj", "aeooəəɪtgSShryy", strict=True)),
    "aɪ": "ai",
    "aʊ": "au",
    "ɔɪ": "oi",
    "eɪ": "E",
    "oʊ": "O",
    "tʃ": "C",
    "dʒ": "J",
    **dict.fromkeys(["ɚ", "ɚɹ", "ɜ", "ɜːɹ"], "əɹ"),
    "n̩": "ən",
    "ɲ": "ny",
}
_IPA_SYMBOL = re.compile("|".join(sorted(_FROM_IPA, key=len, reverse=True)))
_LONGEST_WORD = 40


def has_phonemes(language: str) -> bool:
    """Whether the language's answers are checked by their phonemes."""
    return "accent" in table(language, "sounds")


@lru_cache(16384)
def phonemes(text: str, language: str) -> str:
    """The phonemes of a text, by the language's spelling rules or else by eSpeak."""
    if letters := table(language, "sounds").get("key_phonemes"):
        spelt = sound(text, language).translate(str.maketrans(letters))
    else:
        spelt = "".join(_by_espeak(word[:_LONGEST_WORD], language) for word in words(text))
    return re.sub(r"(.)\1+", r"\1", "".join(each for each in spelt if each in PHONEMES))


@lru_cache(16384)
def _by_espeak(word: str, language: str) -> str:
    from media.speech.phonemes import phonemise
    from media.speech.voices import dialect_of

    ipa = table(language, "phonemes").get("weak_forms", {}).get(word)
    ipa = ipa or "".join(phonemise(word, dialect_of(language)))
    ipa = ipa.translate(str.maketrans(table(language, "sounds").get("espeak_phonemes", {})))
    return "".join(_FROM_IPA[symbol] for symbol in _IPA_SYMBOL.findall(ipa))


@cache
def accent(language: str) -> Samples:
    """How well each sound (the row) stands for each phoneme (the column), from 0 to 1."""
    worths = np.eye(len(PHONEMES), dtype=np.float32)
    for meant, sounds in table(language, "sounds").get("accent", {}).items():
        for said, worth in sounds.items():
            worths[PHONEMES.index(said), PHONEMES.index(meant)] = float(worth)
    return worths


def distance(said: str, meant: str, language: str) -> float:
    """How many phonemes differ. One that an accent explains counts for less."""
    worths, edits = accent(language), Levenshtein.editops(said, meant)
    return len(edits) - sum(
        float(worths[PHONEMES.index(said[edit.src_pos]), PHONEMES.index(meant[edit.dest_pos])])
        for edit in edits
        if edit.tag == "replace"
    )
