"""Lists the wordings that a cell stands for. The first is the one that the tutor says."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, product

from curriculum.language import language
from curriculum.notation.endings import any_article, gathered, spread
from curriculum.notation.marks import BLANK
from curriculum.notation_tables import notation

MOST_ALTERNATIVES = 12

_LONGEST_ALTERNATIVE_WORDS = 4  # between commas; more is a clause
_OUTSIDE_BRACKETS = r"(?![^(]*\))"
_BETWEEN = re.compile(rf"(?:[;|]|\s/|/\s|\s=\s|(?<=[?!]),\s(?=[¿¡]|[A-Z])){_OUTSIDE_BRACKETS}")
_COMMA = re.compile(rf",(?!\d){_OUTSIDE_BRACKETS}")
_SLASH = re.compile(rf"/{_OUTSIDE_BRACKETS}")
_SLASHED_WORDS = re.compile(rf"[\w'\x1f-]+(?:/[\w'\x1f-]+)+{_OUTSIDE_BRACKETS}")
_PLAIN = re.compile(r"\w[\w ]*")
_BRACKETED = re.compile(r"\(([^()]*)\)")
_LEADING_BLANK = re.compile(rf"^([¿¡]?){BLANK}\s*")
_LAST_BLANK = re.compile(rf",?{BLANK}(?=[\s.?!]*$)")


def alternatives(text: str, code: str, other_side: str = "", *, commas: bool = True) -> list[str]:
    """Split a text without marks into its alternatives, which keep their brackets.

    `other_side` is its translation, whose punctuation helps to tell a list from a phrase.
    Without `commas`, no comma parts alternatives.
    """
    if _PLAIN.fullmatch(text) and f" {notation(code).between_alternatives} " not in text:
        return [text]
    found = [
        form.strip()
        for part in _parts(gathered(text, code), code, other_side, commas)
        for side in _either_side(part, code, other_side)
        for form in spread(side, code)
    ]
    found = [each for each in found if _BRACKETED.sub("", each).strip()] or found  # lone remarks
    return _distinct(_LEADING_BLANK.sub(r"\1", each) for each in found)


def with_and_without_brackets(text: str, code: str) -> list[str]:
    """The wordings of one alternative: "peinar(se)" is "peinarse" and "peinar"."""
    if _PLAIN.fullmatch(text):
        return [text]
    pieces = _BRACKETED.split(text)
    choices = [
        _choices(piece, pieces[n - 1], "".join(pieces[n + 1 :]), code) if n % 2 else [piece]
        for n, piece in enumerate(pieces)
    ]
    forms = ["".join(each) for each in islice(product(*choices), MOST_ALTERNATIVES)]
    if len(pieces) == 3 and not pieces[2].strip() and _is_a_synonym(pieces[1], pieces[0], code):
        forms = [pieces[0], pieces[1]]
    tidy = (re.sub(r"(?<=[¿¡]) | (?=[,.?!])|[()]", "", " ".join(each.split())) for each in forms)
    return _distinct(tidy)


def without_last_blank(text: str) -> str:
    return _LAST_BLANK.sub("", text).strip()


def has_an_inner_blank(text: str) -> bool:
    """Whether words stand on both sides of a blank. One at either end is only left unsaid."""
    return bool(re.search(rf"\w[^;/|{BLANK}]*{BLANK}[^;/|(,\w]*\w", text))


def _distinct(texts: Iterable[str]) -> list[str]:
    worded = (text for text in texts if re.search(r"[^\W_]", text))
    return list(dict.fromkeys(worded))[:MOST_ALTERNATIVES]


def _parts(text: str, code: str, other_side: str, commas: bool) -> Iterator[str]:
    article, word = any_article(code), notation(code).between_alternatives
    for part in _BETWEEN.split(text):
        if word and re.fullmatch(
            rf"\s*{article}( \w+){{1,3}} {word} {article}( \w+){{1,3}}\s*", part
        ):
            yield from part.split(f" {word} ")
            continue
        pieces = [piece.strip() for piece in _COMMA.split(part) if piece.strip()]
        yield from pieces if commas and _is_a_list(pieces, code, other_side) else [part.strip()]


def _is_a_list(pieces: list[str], code: str, other_side: str) -> bool:
    """Whether commas part alternatives, as in "pardo, castaño", and not "la cuenta, por favor"."""
    lang, bare = language(code), [_BRACKETED.sub("", piece).strip() for piece in pieces]
    words = [piece.lower().split() for piece in bare]
    if len(pieces) < 2 or not all(words):
        return False
    if re.search(r"[.?!¿¡]", " ".join(bare)):
        return False
    if any(" ".join(each) in notation(code).interjections for each in words):
        return False
    if all(lang.articles_like(each[0].partition("\x1f")[0]) for each in words):
        return True
    if max(map(len, words)) > _LONGEST_ALTERNATIVE_WORDS:
        return False
    are_alike = len({*map(len, words)}) == 1 or len({each[0] for each in words}) == 1
    if are_alike and (len(words[0]) == 1 or pieces[0][0].isupper() == pieces[1][0].isupper()):
        return True
    return "," not in other_side or pieces[0][0].islower()


def _either_side(text: str, code: str, other_side: str) -> list[str]:
    """Read a slash as between whole alternatives, or else between two words of one phrase."""
    sides = [side.strip() for side in _SLASH.split(text) if side.strip()]
    if len(sides) < 2 or re.search(r"\d/\d", text):
        return [text]
    slashed = [each.split("/") for each in _SLASHED_WORDS.findall(text)]
    if not slashed or _are_whole(sides, slashed[0], code, other_side):
        return sides
    return [
        _SLASHED_WORDS.sub(lambda found: found[0].split("/")[: n + 1][-1], text)  # noqa: B023
        for n in range(max(map(len, slashed)))
    ]


def _are_whole(sides: list[str], neighbours: list[str], code: str, other_side: str) -> bool:
    lang, words = language(code), [_BRACKETED.sub("", side).lower().split() for side in sides]
    if not all(words) or len({each[0] for each in words}) == 1:
        return True
    if all(lang.articles_like(each[0]) and each[1:] for each in words):
        return True
    small = {*notation(code).joiners, *lang.pronouns}
    pair = [each.lower() for each in neighbours]
    if small.issuperset(pair):
        return False
    if len(words[-1]) == 1 and len(words[0]) > 1:  # "el coche/carro", but "por supuesto/claro"
        return not (lang.articles_like(words[0][0]) or "/" in other_side)
    return len({each[:3] for each in pair}) > 1 or len({*map(len, words)}) == 1


def _choices(inside: str, before: str, after: str, code: str) -> list[str]:
    """What may stand for a bracket. It is said if it is part of the phrase, and not a remark."""
    options = [each.strip().lstrip("-") for each in re.split("[/,]", inside) if each.strip()]
    words = inside.lower().replace("/", " ").split()
    is_attached = before[-1:].isalpha() and len(words) == 1 and inside.islower()
    is_inside = bool(re.search(r"\w", after))
    is_joined = words and words[0] in notation(code).joiners
    if is_attached or is_inside or (is_joined and not {*words} & {*before.lower().split()}):
        return [*options, ""]
    return ["", *(f" {each}" for each in options)]


def _is_a_synonym(inside: str, before: str, code: str) -> bool:
    """Whether the bracket holds another noun: "el coche (el carro)"."""
    return all(re.match(rf"\s*{any_article(code)} \w", each) for each in (inside, before))
