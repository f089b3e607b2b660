"""What of a text is spoken, and how its punctuation times the pauses."""

import re
import unicodedata

LONGEST_SENTENCE = 1000  # characters; more than a minute of speech
_PAUSE_MS = {",": 160, ";": 220, ":": 220, ".": 320, "?": 320, "!": 320}
_BETWEEN_WORDS_MS = 90
_SLOW_PAUSES = 1.5
_KEPT_SIGNS = "'-%$€£&+=@" + "".join(_PAUSE_MS)
_SPELLED = str.maketrans({"’": "'", "…": "...", "—": ", ", "–": ", ", "(": ", ", ")": ", "})


def speakable(text: str) -> str:
    """The words and their punctuation, without the symbols that eSpeak would read out by name.

    Empty if there are no words. Texts that sound the same mostly come out the same.
    """
    kept = "".join(
        c if c in _KEPT_SIGNS or unicodedata.category(c)[0] in "LMN" else " "
        for c in unicodedata.normalize("NFC", text).translate(_SPELLED)
        if unicodedata.category(c) != "Cf"
    )
    if not any(c.isalnum() for c in kept):
        return ""
    kept = re.sub(r" (?=[,;:.?!])", "", " ".join(kept.split()))
    kept = re.sub(r"([,;:.?!])[,;:.?!]+", r"\1", kept)
    return kept.lstrip(",;:.?! ").removesuffix(".")


def pause_after_ms(text: str, slow: bool, following: str = "") -> int:
    """The gap between two runs of speech, from the punctuation that stands between them."""
    between = re.search(r"\W*\Z", text.translate(_SPELLED))
    opening = re.match(r"\W*", following.translate(_SPELLED))
    marks = "".join(match[0] for match in (between, opening) if match)
    pause = max((_PAUSE_MS.get(mark, _BETWEEN_WORDS_MS) for mark in marks), default=0)
    return round(max(pause, _BETWEEN_WORDS_MS) * (_SLOW_PAUSES if slow else 1))
