"""Building a long sentence up from its end, as a tutor does for the ear."""

import re

from curriculum.grammar.needs import Tagger
from curriculum.grammar.tokens import words_of

_LONGEST_SAID_WHOLE = 4  # words
_SHORTEST_STEP = 2
_MAX_PARTS = 4
_LEANS_ON_NEXT = frozenset(
    {"DET", "ARTICLE", "PREP", "CLITIC", "NEGATION", "SUBJECT", "DEGREE", "EDGE", "AUX", "NUMBER"}
)


def build_up(text: str, tagger: Tagger) -> list[str]:
    """Ever longer endings of the sentence, and last the whole of it.

    No part begins inside a set phrase, or just after a small word that belongs with the next.
    """
    pieces, read = text.split(), tagger.tokeniser.read
    if len(pieces) <= _LONGEST_SAID_WHOLE:
        return [text]
    tokens = read(text)
    words = words_of(tokens)
    starts = {start for start, _ in tagger.sources(tokens)}
    step = max(_SHORTEST_STEP, len(pieces) // _MAX_PARTS)
    parts, last = [], len(pieces)
    for cut in range(len(pieces) - 1, _SHORTEST_STEP - 1, -1):
        n = len(words_of(read(" ".join(pieces[:cut]))))
        if last - cut < step or n not in starts or n == 0:
            continue
        is_pause = re.search(r"[,.?!]$", pieces[cut - 1])
        is_noun_phrase = {"NOUN", "ADJ"} <= words[n - 1].tags | words[n].tags
        if is_pause or not (words[n - 1].tags & _LEANS_ON_NEXT or is_noun_phrase):
            parts.append(" ".join(pieces[cut:]))
            last = cut
    return [*parts[: _MAX_PARTS - 1], text]
