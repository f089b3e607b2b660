"""The notation that language files write phrasings in.

    (a|b c)  one of these      [a|b]  one of these, or nothing      quiz*  any ending
    ~        up to three words      _  the argument: one word or more

A pattern matches plain words, each followed by one space.
"""

import re

_TOKEN = re.compile(r"[()\[\]|]|[^\s()\[\]|]+")
_SIGNS = {
    "(": "(?:",
    ")": ")",
    "[": "(?:",
    "]": ")?",
    "|": "|",
    "~": r"(?:\S+ ){0,3}?",
    "_": r"((?:\S+ )+)",
}


def pattern_source(pattern: str) -> str:
    parts = (
        _SIGNS.get(token) or re.escape(token).replace(r"\*", r"\S*") + " "
        for token in _TOKEN.findall(pattern)
    )
    return f"(?:{''.join(parts)})"


def compile_pattern(pattern: str) -> re.Pattern[str]:
    try:
        return re.compile(r"(?<!\S)" + pattern_source(pattern))
    except re.error as error:
        raise ValueError(f"the brackets of {pattern!r} do not pair up") from error
