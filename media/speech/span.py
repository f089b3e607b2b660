"""The unit that a voice renders."""

from typing import NamedTuple


class Span(NamedTuple):
    """A run of text in one language. A sentence is a tuple of these."""

    text: str
    language: str
    slow: bool = False


Sentence = tuple[Span, ...]
