"""Reads a language's minimal pairs: two words that differ only in a sound that is hard to say."""

from typing import NamedTuple

from curriculum.course import Course
from curriculum.datafile import Data
from curriculum.language_files import file_reader


class Pair(NamedTuple):
    word: str  # has the hard sound
    meaning: str
    foil: str  # what it turns into without it
    foil_meaning: str


class MinimalPairs(Data):
    pairs: dict[str, dict[str, tuple[Pair, ...]]] = {}  # noqa: RUF012 (pydantic copies it)


_minimal_pairs = file_reader("minimal_pairs", MinimalPairs)


def pairs_for(taught: str, own: str) -> dict[str, tuple[Pair, ...]]:
    """The pairs for speakers of `own`, by sound, in the order that a new learner practises them."""
    return _minimal_pairs(taught).pairs.get(own, {})


def suits(course: Course) -> bool:
    return bool(pairs_for(course.language, course.learner_language))
