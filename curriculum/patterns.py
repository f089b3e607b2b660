"""Compiles the pattern notation of the language files into regular expressions.

    (a|b c)  one of these           [a|b]  one of these, or nothing      quiz*  any ending
    ~        up to three words      _      the argument: one word or more
    <a|b>    one of these, as the argument

A pattern matches plain words, each followed by one space.
"""

import re
from collections.abc import Iterable
from itertools import accumulate

_DEEPEST = 20
_TOKEN = re.compile(r"[()\[\]<>|]|[^\s()\[\]<>|]+")
_SIGNS = {
    "(": "(?:",
    ")": ")",
    "[": "(?:",
    "]": ")?",
    "<": "(",
    ">": ")",
    "|": "|",
    "~": r"(?:\S+ ){0,3}?",
    "_": r"((?:\S+ )+)",
}


def compile_patterns(patterns: Iterable[str]) -> re.Pattern[str]:
    """Compile one expression that matches any of the patterns. With none, it matches nothing."""
    text = "|".join(patterns)
    tokens = _TOKEN.findall(text)
    depths = accumulate((token in "([<") - (token in ")]>") for token in tokens)
    if max(depths, default=0) > _DEEPEST:
        raise ValueError(f"brackets are nested more than {_DEEPEST} deep; flatten them")
    source = "".join(
        _SIGNS.get(token) or re.escape(token).replace(r"\*", r"\S*") + " " for token in tokens
    )
    try:
        return re.compile(rf"(?<!\S)(?=\S)(?:{source or '(?!)'})")
    except re.error as error:
        raise ValueError(f"the brackets of {text!r} do not pair up") from error


def spaced(words: Iterable[str]) -> str:
    """Join words into the form that patterns match, with a space after each."""
    return "".join(word + " " for word in words)
