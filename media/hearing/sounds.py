"""Compares texts by how they sound, using the spelling rules in sounds.toml."""

import re
import tomllib
import unicodedata
from functools import lru_cache
from importlib.resources import files

from rapidfuzz.distance import Levenshtein

_TABLE = tomllib.loads(files("media.hearing").joinpath("sounds.toml").read_text("utf-8"))

_BLURRED = str.maketrans(_TABLE.pop("blurred"))


def words(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)*", unicodedata.normalize("NFC", text).lower().replace("’", "'"))


@lru_cache(16384)
def sound(text: str, language: str) -> str:
    """A phonetic key. "vaca" and "baca" get the same key, and "pero" and "perro" do not."""
    key = " ".join(words(text))
    for pattern, replacement in _TABLE.get(language, {}).get("spelling", ()):
        key = re.sub(pattern, replacement, key)
    letters = "".join(each for each in unicodedata.normalize("NFD", key) if each.isalnum())
    return re.sub(r"(.)\1+", r"\1", letters)


def likeness(one: str, other: str) -> float:
    """How alike two keys are, from 0 to 1."""
    return Levenshtein.normalized_similarity(one, other)


def rough_likeness(one: str, other: str) -> float:
    """As `likeness`, ignoring what a telephone blurs. The keys may be of different languages."""
    return likeness(one.translate(_BLURRED), other.translate(_BLURRED))


def slips(text: str, language: str) -> list[str]:
    """Variants of the text with a wrong ending or small word, which Whisper tends to correct."""
    rules, said = _TABLE.get(language, {}), words(text)
    found = []
    for place, word in enumerate(said if len(said) > 1 else ()):
        for group in rules.get("words", ()):
            if word in group:
                found += [[*said[:place], other, *said[place + 1 :]] for other in group]
    for group in rules.get("endings", ()) if said else ():
        for ending in group:
            if said[-1].endswith(ending) and len(stem := said[-1].removesuffix(ending)) > 1:
                others = [each for each in group if Levenshtein.distance(each, ending) == 1]
                found += [[*said[:-1], stem + other] for other in others]
    return [" ".join(each) for each in found if each != said]
