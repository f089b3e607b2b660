"""Converts text to IPA phonemes, with the eSpeak NG that comes with Piper."""

import functools
import re
import textwrap
import threading
import unicodedata

from piper.phonemize_espeak import EspeakPhonemizer

_CLAUSE = re.compile(r"(?<=[,;:.?!]) ")
_espeak_lock = threading.Lock()  # eSpeak keeps its dialect and its buffers in globals
_espeak = functools.cache(EspeakPhonemizer)


def phonemise(text: str, dialect: str, longest: int = 100) -> list[str]:
    """The text's phonemes, in pieces no longer than `longest`, each with a closing mark added."""
    with _espeak_lock:
        sentences = _espeak().phonemize(dialect, text)
    pieces = [
        piece for sentence in sentences for piece in _split("".join(sentence).strip(), longest)
    ]
    return [piece for piece in pieces if any(unicodedata.category(c) == "Ll" for c in piece)]


def _split(sentence: str, longest: int) -> list[str]:
    """Cut between clauses where that is enough, and otherwise evenly between words."""
    pieces: list[str] = []
    for clause in _CLAUSE.split(sentence):
        if pieces and len(pieces[-1]) + len(clause) < longest:
            pieces[-1] += f" {clause}"
        else:
            parts = len(clause) // longest + 1
            pieces += textwrap.wrap(clause, min(longest, len(clause) // parts + 15))
    # Without a mark at the end, the models run on into a mumble.
    return [
        piece if piece[-1] in ",;:.?!" else piece + ("." if n == len(pieces) else ",")
        for n, piece in enumerate(pieces, 1)
    ]
