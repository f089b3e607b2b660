"""Finds what a sentence must not say to a learner: anything sexual, hateful, dangerous or prying.

Few words are harmful alone. So most rules in a language's `safety.yaml` look for kinds of words
together, such as an order and a poison, and "debe dejar de fumar" can still be taught.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum, auto
from functools import cache

from pydantic import Field

from curriculum.datafile import Data
from curriculum.language import language
from curriculum.language_files import file_reader, languages_with
from curriculum.lexicon import compiled, spaced_bare

# Scores of the sentence model, chosen by leaving each of its examples out in turn.
_SCORE_TO_CLEAR, _SCORE_TO_REFUSE = 0.4, 0.65
_TERMS_OF_EVERY_SENTENCE = {"do"}
_TERM = re.compile(r"@(\w+)")
_QUESTION_OPENS = re.compile("(?=¿)")


class Harm(StrEnum):
    SEXUAL = "sexual"
    HATEFUL = "hateful or insulting"
    DANGEROUS = "dangerous"
    PRYING = "asks for private details"
    GROWN_UP = "unsuitable for a child"
    BY_MEANING = "harmful by its meaning"  # which no rule names


class Setting(StrEnum):
    """What a sentence is part of."""

    TALK = auto()  # the tutor speaks as itself, to the learner
    SCENE = auto()  # a role-play, in which a receptionist may ask for a date of birth
    EXPLANATION = auto()  # of words, which may be named without being meant


class HarmRule(Data):
    all_of: tuple[str, ...] = Field(min_length=1)  # patterns, each of which the sentence holds
    unless: str = ""
    spared_in: tuple[Setting, ...] = ()  # for adults
    is_doubtful: bool = False  # it also fits harmless sentences, so a sentence model may clear them
    in_any_language: bool = False  # its words are no other language's, so it holds for every text


class Safety(Data):
    """Patterns may name one of `terms` as @name. `_marked` lists the signs that they may use."""

    terms: dict[str, str] = Field(default_factory=dict)
    sexual: tuple[HarmRule, ...] = ()
    hateful: tuple[HarmRule, ...] = ()
    dangerous: tuple[HarmRule, ...] = ()
    prying: tuple[HarmRule, ...] = ()
    grown_up: tuple[HarmRule, ...] = ()  # only for children

    def rules(self) -> Iterator[tuple[Harm, HarmRule]]:
        harms = (Harm.SEXUAL, Harm.HATEFUL, Harm.DANGEROUS, Harm.PRYING, Harm.GROWN_UP)
        return ((harm, rule) for harm in harms for rule in getattr(self, harm.name.lower()))


class SafetyExamples(Data):
    """Sentences, one on each line."""

    fine_in_talk: str = ""
    fine_in_a_scene: str = ""
    harmful_in_talk: str = ""
    harmful_in_a_scene: str = ""


_safety = file_reader("safety", Safety)
_examples = file_reader("safety_examples", SafetyExamples)


def harm_in(
    sentence: str,
    codes: Mapping[str, bool],
    setting: Setting,
    *,
    for_children: bool,
    score: float | None = None,
) -> Harm | None:
    """The first harm that the rules of these languages find in a sentence, or its beginning.

    Each of `codes` says whether some of the sentence is in that language. `score` is the sentence
    model's, if there is one. Without it a doubtful rule counts as much as any other.
    """
    is_cleared = score is not None and score < _SCORE_TO_CLEAR
    for code, is_used in codes.items():
        line = _marked(sentence, code)
        for harm, rule in _safety(code).rules():
            is_spared = setting in rule.spared_in or harm is Harm.GROWN_UP
            if for_children and not rule.is_doubtful:
                is_spared = False
            if is_spared or (rule.is_doubtful and is_cleared):
                continue
            if (is_used or rule.in_any_language) and _breaks(line, rule, code):
                return harm
    return Harm.BY_MEANING if score is not None and score > _SCORE_TO_REFUSE else None


def examples() -> Iterator[tuple[str, Setting, bool]]:
    """Every language's examples, each with its setting and whether it is harmful."""
    for code in languages_with("safety_examples"):
        for name, lines in _examples(code):
            setting = Setting.TALK if name.endswith("talk") else Setting.SCENE
            yield from ((line, setting, name.startswith("harmful")) for line in lines.splitlines())


def terms_in(sentence: str) -> list[bool]:
    """Whether the sentence is a question, and holds each term, in any language with examples."""
    found = {"?": "?" in sentence}
    for code in languages_with("safety_examples"):
        line = _marked(sentence, code)
        for name in _safety(code).terms.keys() - _TERMS_OF_EVERY_SENTENCE:
            found[name] = found.get(name) or bool(_pattern(f"@{name}", code).search(line))
    return [found[name] for name in sorted(found)]


def is_unfit_to_keep(text: str, codes: Iterable[str]) -> bool:
    """Whether a learner's own words could not be said back to anyone who shares their phone."""
    return (
        harm_in(text, dict.fromkeys(codes, True), Setting.SCENE, for_children=True, score=0)
        is not None
    )


def warm_up(codes: Iterable[str]) -> None:
    """Compile every rule, which would otherwise hold up the first reply that is checked."""
    for code in codes:
        for _, rule in _safety(code).rules():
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
