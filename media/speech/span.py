"""The units of text that a voice renders: a span, and a sentence of spans."""

from typing import NamedTuple


class SpeechSpan(NamedTuple):
    """A run of text in one language. A sentence is a tuple of these."""

    text: str
    language: str
    slow: bool = False
    personal: bool = False  # cached in memory only, so that erasing a learner leaves no sound


Sentence = tuple[SpeechSpan, ...]
