"""Reads a language's minimal pairs: two words that differ only in a sound that is hard to say."""

from dataclasses import replace
from typing import NamedTuple

from call_flows.contract.changes import Checked
from curriculum.course import Course
from curriculum.datafile import Data
from curriculum.language_files import file_reader

_LIKELIER_THAN_NOT = 50


class Pair(NamedTuple):
    word: str  # has the hard sound
    meaning: str
    foil: str  # what it turns into without it
    foil_meaning: str


class MinimalPairs(Data):
    pairs: dict[str, dict[str, tuple[Pair, ...]]] = {}  # noqa: RUF012 (pydantic copies it)
    trusted: bool = True  # the scorer may judge alone, and so give tips on ordinary answers


_minimal_pairs = file_reader("minimal_pairs", MinimalPairs)


def pairs_for(taught: str, own: str) -> dict[str, tuple[Pair, ...]]:
    """The pairs for speakers of `own`, by sound, in the order that a new learner practises them."""
    return _minimal_pairs(taught).pairs.get(own, {})


def is_trusted(course: Course) -> bool:
    return _minimal_pairs(course.language).trusted


def if_agreed(check: Checked, pair: Pair, heard: str) -> Checked | None:
    """The scorer's finding if the recogniser, which `heard` one of the two words, bears it out."""
    if heard == pair.word and check.score >= _LIKELIER_THAN_NOT:
        return replace(check, clear=True)
    return check if heard == pair.foil and check.faulty else None


def suits(course: Course) -> bool:
    return bool(pairs_for(course.language, course.learner_language))
