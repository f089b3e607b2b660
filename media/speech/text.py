"""Cleans text for speaking, and works out the pauses from its punctuation."""

import re
import unicodedata

from media.audio import MULAW_SILENCE, SAMPLES_PER_MS
from media.speech.span import Sentence, SpeechSpan
from media.speech.voices import SpeechError

LONGEST_SENTENCE = 1000  # characters; more than a minute of speech
_PAUSE_MS = {",": 160, ";": 220, ":": 220, ".": 320, "?": 320, "!": 320}
_BETWEEN_WORDS_MS = 90
_SLOW_PAUSES = 1.5
_KEPT_SIGNS = "'-%$€£&+=@" + "".join(_PAUSE_MS)
_SPELLED = str.maketrans({"’": "'", "…": "...", "—": ", ", "–": ", ", "(": ", ", ")": ", "})


def spoken_spans(sentence: Sentence) -> list[tuple[SpeechSpan, bytes]]:
    """The spans that have words, as they are cached, each with the mu-law pause before it."""
    if sum(len(span.text) for span in sentence) > LONGEST_SENTENCE:
        raise SpeechError(f"a sentence is over {LONGEST_SENTENCE} characters long; split it")
    script: list[tuple[SpeechSpan, bytes]] = []
    so_far = ""
    for span in sentence:
        if words := speakable(span.text):
            pause_ms = pause_after_ms(so_far, span.slow, span.text) if script else 0
            script.append((span._replace(text=words), MULAW_SILENCE * (pause_ms * SAMPLES_PER_MS)))
        so_far += span.text
    if not script:
        raise SpeechError("the sentence has no words to say")
    return script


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
