"""Takes out of a cell what is not to be said, such as labels and IPA, and writes out the rest."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, get_args

from curriculum.course import Gender, Kind
from curriculum.language import plain
from curriculum.language_files import languages_with
from curriculum.notation_tables import notation

BLANK = "…"
NUMBERING = re.compile(r"^(?:\(?\d{1,5}(?:[.)]-?)(?:\s+|(?=[^\W\d]|[¿¡]))|[•◦▪●‣·*–—-]\s+|•)")

_TIDIED = str.maketrans("[]{}’‘´`", "()()''''", '*"“”«»„†')
_IPA = re.compile(r"[/(][^/()]*[ˈˌəɪʊɛɔæʃʒθðŋɑɒʌːɜɾɲβɣʎʝɡɹ][^/()]*[/)]|(?<=\s)/[^\s/]+/(?!\S)")
_BLANKS = re.compile(r"\s*(?:_+|\.{3,}|\. \. \.|…+|~|\([ _.…]+\))")
_BRACKETED = re.compile(r"\s*\(([^()]*)\)")
_LABEL_WORD = re.compile(r"[^\s.,;/&-]+")


class Unmarked(NamedTuple):
    text: str
    labels: frozenset[str]  # such as `noun`, `feminine` and `plural`

    @property
    def kind(self) -> Kind | None:
        return kind_in(self.labels)

    @property
    def gender(self) -> Gender | None:
        return gender_in(self.labels)


def unmarked(cell: str, code: str, *, is_meaning: bool = False) -> Unmarked:
    """The cell without its marks. A meaning keeps those that tell it from another: "you (pl.)"."""
    if not _any_mark(code).search(cell):
        return Unmarked(cell, frozenset())
    rules, found = notation(code), set[str]()

    def label(match: re.Match[str]) -> str:
        if not (labels := labels_in(match[1])) or _is_an_ending(match):
            return match[0]
        found.update(labels)
        names = [name for each, name in rules.label_names.items() if each in labels]
        is_telling = is_meaning and names and not kind_in(labels)
        is_telling = is_telling and not labels >= {*get_args(Gender)}
        return f" ({', '.join(names)})" if is_telling else ""

    text = re.sub(r"[,;]?\s\d[.)]\s", "; ", cell) if re.match(r"1[.)]\s", cell) else cell
    text = _IPA.sub("", NUMBERING.sub("", text).translate(_TIDIED))
    text = _placeholders().sub(BLANK, text)
    for pattern in rules.unsaid:
        text = re.sub(pattern, "", text)
    for pattern, words in rules.abbreviations:
        text = re.sub(pattern, words, text)
    text = _bare_labels().sub(label, _BRACKETED.sub(label, text))
    text = re.sub(rf"\s*{BLANK}\s*\)", ")", _BLANKS.sub(BLANK, text))
    text = re.sub(rf"{BLANK}+(?=\w)", f"{BLANK} ", text)
    text = re.sub(r"\s+(?=[,;])", "", " ".join(text.replace("()", "").split()))
    return Unmarked(text.strip(" ,;:/"), frozenset(found))


def labels_in(text: str) -> frozenset[str]:
    """What a text such as "n.f. pl." says of a word. Empty unless it is all labels."""
    known, words = _labels(), _LABEL_WORD.findall(plain(text))
    if not all(word in known for word in words):
        return frozenset()
    return frozenset(label for word in words for label in known[word])


def kind_in(labels: Iterable[str]) -> Kind | None:
    kinds: list[Kind] = [each for each in get_args(Kind) if each in labels]
    return kinds[0] if len(kinds) == 1 else None


def gender_in(labels: Iterable[str]) -> Gender | None:
    genders: list[Gender] = [each for each in get_args(Gender) if each in labels]
    return genders[0] if len(genders) == 1 else None


def _is_an_ending(match: re.Match[str]) -> bool:
    """Whether the brackets hold a word's own last letters, as in "habla(n)"."""
    return match[0].startswith("(") and match.start() > 0 and match[1] in ("n", "s")


@cache
def _any_mark(code: str) -> re.Pattern[str]:
    """Finds whatever may be a mark. Most cells have none, and a list may have 40,000 cells."""
    abbreviations = (pattern for pattern, _ in notation(code).abbreviations)
    label = rf"\b(?:{_in_any_language('bare_labels')}|etc)\b"
    return re.compile("|".join((r"[^\w ]|_", label, *abbreviations)))


@cache
def _labels() -> dict[str, list[str]]:
    """The labels of every language, since a list may be annotated in either of its two."""
    groups = (each for code in languages_with("notation") for each in notation(code).labels.items())
    return {word: labels.split() for labels, words in groups for word in words}


def _in_any_language(key: str) -> str:
    words = {word for code in languages_with("notation") for word in getattr(notation(code), key)}
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


@cache
def _bare_labels() -> re.Pattern[str]:
    """Labels without brackets, at the end of an alternative or with a full stop at the start."""
    one = rf"(?:{_in_any_language('bare_labels')})\b"
    last = rf"(?<=[^\s\d.]{{2}})(?<!letra)(?<!letter),?\s(?={one})"
    run = rf"{one}\.?(?:[ /]?{one}\.?){{0,3}}"
    return re.compile(rf"(?:{last}(?={run}\s*(?:$|[,;(]|/ ))|^(?={one}\.[^(]*\s\w\w))({run})")


@cache
def _placeholders() -> re.Pattern[str]:
    """Notes of what follows a word, such as "+ infinitive"."""
    name = rf"(?:{_in_any_language('placeholders')})\b\.?"
    names = rf"-?{name}(?:(?: or | o |/| ){name})*"
    return re.compile(rf"\s*\+\s*(?:{names}|\({names}\))", re.IGNORECASE)
