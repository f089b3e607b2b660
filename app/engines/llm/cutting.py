"""Cuts a model's streamed text into whole clauses or lines, and cleans them for speech."""

import re
import unicodedata
from collections.abc import Callable

# Takes all the text not yet handed over. Gives its complete pieces, and what is left.
Cut = Callable[[str], tuple[list[str], str]]

_SHORTEST_CLAUSE_WORDS = 4  # a voice makes less than this sound clipped
_THINKING = re.compile(r"<think>.*?</think>", re.DOTALL)
_BREAK = re.compile(
    r"""\n | [?!]+ | [,;:](?=\s)
    | (?<!\d)(?<!\bSr)(?<!\bSra)(?<!\bDr)(?<!\bDra)(?<!\bMr)(?<!\bMrs)(?<!\be\.g)(?<!\bi\.e)
      (?: \.+(?=[*_"”»]*\s) | (?<=[^\W\d]{3})(?<!www)\.$ )
    | (?<=\w\s\d)\.(?=\s) | (?<=\w\s\d\d)\.(?=\s)""",
    re.VERBOSE,
)
_LEAD = re.compile(r"^(?:[\s>#*_•.,?!\-–—\"”»]|\d+[.)]\s)+")
_SPEAKER = re.compile(r"^(?:tutor|assistant|asistente)\s*:\s*", re.IGNORECASE)
_ASIDE = re.compile(r"\s*\([^()]*(?:\)|$)")
_DECORATION = str.maketrans("", "", "*_`~\N{VARIATION SELECTOR-16}\N{COMBINING ENCLOSING KEYCAP}")
_PICTURES = ("So", "Sk", "Cf", "Co", "Cs", "Cn")


def into_lines(text: str) -> tuple[list[str], str]:
    text, thinking = _without_thoughts(text)
    *lines, rest = text.split("\n")
    return [line.strip() for line in lines if line.strip()], rest + thinking


def into_clauses(text: str) -> tuple[list[str], str]:
    text, thinking = _without_thoughts(text)
    clauses, start = [], 0
    for found in _BREAK.finditer(text):
        clause = text[start : found.end()]
        is_open = any(clause.count(left) > clause.count(right) for left, right in ("()", "[]"))
        is_short = found[0] in ",;:" and len(clause.split()) < _SHORTEST_CLAUSE_WORDS
        if found[0] == "\n" or not (is_open or is_short):
            clauses.append(clause.strip())
            start = found.end()
    return [clause for clause in clauses if clause], text[start:] + thinking


def cleaned(piece: str) -> str:
    """Remove list marks, emphasis, asides in parentheses and emoji. Empty if no word is left."""
    text = unicodedata.normalize("NFC", piece)
    text = "".join(
        " " if unicodedata.category(letter) == "Cc" else letter
        for letter in text.translate(_DECORATION)
        if unicodedata.category(letter) not in _PICTURES
    )
    text = _SPEAKER.sub("", _LEAD.sub("", _ASIDE.sub("", text.lstrip() + " ")))
    text = re.sub(r"\s+(?=[.,;:?!])", "", " ".join(re.sub('["“”«»]', "", text).split()))
    return text if any(map(str.isalpha, text)) else ""


def _without_thoughts(text: str) -> tuple[str, str]:
    """Remove the <think> blocks of some local models. Also returns any that is still open."""
    text, opened, thought = _THINKING.sub("", text).partition("<think>")
    return text, opened + thought
