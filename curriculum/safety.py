"""Finds what a sentence must not say to a learner: anything sexual, hateful, dangerous or prying.

Few words are harmful alone. So most rules in a language's `safety.yaml` look for kinds of words
together, such as an order and a poison, and "debe dejar de fumar" can still be taught.
"""

import re
from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from functools import cache

from pydantic import Field

from curriculum.datafile import Data
from curriculum.language import language
from curriculum.language_files import file_reader
from curriculum.lexicon import compiled, spaced_bare

_TERM = re.compile(r"@(\w+)")
_QUESTION_OPENS = re.compile("(?=¿)")


class Harm(StrEnum):
    SEXUAL = "sexual"
    HATEFUL = "hateful or insulting"
    DANGEROUS = "dangerous"
    PRYING = "asks for private details"
    GROWN_UP = "unsuitable for a child"


class Setting(StrEnum):
    """What a sentence is part of."""

    TALK = auto()  # the tutor speaks as itself, to the learner
    SCENE = auto()  # a role-play, in which a receptionist may ask for a date of birth
    EXPLANATION = auto()  # of words, which may be named without being meant


class HarmRule(Data):
    all_of: tuple[str, ...] = Field(min_length=1)  # patterns, each of which the sentence holds
    unless: str = ""
    spared_in: tuple[Setting, ...] = ()  # for adults
    in_any_language: bool = False  # its words are no other language's, so it holds for every text


class Safety(Data):
    """Patterns may name one of `terms` as @name. `_marked` lists the signs that they may use."""

    terms: dict[str, str] = Field(default_factory=dict)
    sexual: tuple[HarmRule, ...] = ()
    hateful: tuple[HarmRule, ...] = ()
    dangerous: tuple[HarmRule, ...] = ()
    prying: tuple[HarmRule, ...] = ()
    grown_up: tuple[HarmRule, ...] = ()  # only for children


_safety = file_reader("safety", Safety)


def harm_in(
    sentence: str, codes: Mapping[str, bool], setting: Setting, *, for_children: bool
) -> Harm | None:
    """The first harm that the rules of these languages find in a sentence, or its beginning.

    Each of `codes` says whether some of the sentence is in that language.
    """
    for code, is_used in codes.items():
        line = _marked(sentence, code)
        for harm in Harm:
            rules: tuple[HarmRule, ...] = getattr(_safety(code), harm.name.lower())
            for rule in rules if for_children or harm is not Harm.GROWN_UP else ():
                is_spared = setting in rule.spared_in and not for_children
                if (
                    (is_used or rule.in_any_language)
                    and not is_spared
                    and _breaks(line, rule, code)
                ):
                    return harm
    return None


def is_unfit_to_keep(text: str, codes: Iterable[str]) -> bool:
    """Whether a learner's own words could not be said back to anyone who shares their phone."""
    return harm_in(text, dict.fromkeys(codes, True), Setting.TALK, for_children=True) is not None


def warm_up(codes: Iterable[str]) -> None:
    """Compile every rule, which would otherwise hold up the first reply that is checked."""
    for code in codes:
        for harm in Harm:
            for rule in getattr(_safety(code), harm.name.lower()):
                for patterns in (*rule.all_of, rule.unless):
                    _pattern(patterns, code)


def _breaks(line: str, rule: HarmRule, code: str) -> bool:
    holds_all = all(_pattern(patterns, code).search(line) for patterns in rule.all_of)
    return holds_all and not _pattern(rule.unless, code).search(line)


def _marked(sentence: str, code: str) -> str:
    """The words, with "^" before them or "¿" before a question, "," at a pause and "$" after."""
    words: list[str] = []
    for part in filter(str.strip, _QUESTION_OPENS.split(sentence)):
        words.append("¿" if part.startswith("¿") else "^")
        for token in language(code).read(part):
            words += [token.text, ","] if token.gap else [token.text]
        words = words[:-1] if words[-1] == "," else words
    return spaced_bare([*words, *("?" * sentence.rstrip().endswith("?")), "$"])


@cache
def _pattern(patterns: str, code: str) -> re.Pattern[str]:
    terms = _safety(code).terms
    while _TERM.search(patterns):
        patterns = _TERM.sub(lambda term: f"({'|'.join(terms[term[1]].splitlines())})", patterns)
    return compiled(patterns)
