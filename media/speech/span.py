"""The unit that a voice renders."""

from typing import NamedTuple


class Span(NamedTuple):
    """A run of text in one language. A sentence is a tuple of these."""

    text: str
    language: str
    slow: bool = False
    personal: bool = False  # cached in memory only, so that erasing a learner leaves no sound


Sentence = tuple[Span, ...]
