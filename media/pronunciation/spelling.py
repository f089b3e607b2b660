"""Measures how readily Whisper would write each word of a text, given the recording."""

from collections.abc import Sequence

import numpy as np

from media.audio import Samples
from media.hearing.whisper import States, TokenTree, Whisper
from media.languages import table


def doubts(model: Whisper, heard: States, words: Sequence[str], code: str) -> Samples:
    """For each word, its surprisal and how far it is behind Whisper's own choice, in nats.

    Punctuation is ignored, since Whisper writes it wherever a speaker pauses.
    """
    vocabulary = model.vocabulary
    marks = [*vocabulary.stops, vocabulary.comma]
    tree, so_far = TokenTree(model, heard), vocabulary.prompt(code)
    spelt = [word.lower() if word.isupper() else word for word in words]
    capitalised = table(code, "phonemes").get("capitalised", ())
    spelt = [word.capitalize() if word.partition("'")[0] in capitalised else word for word in spelt]
    spelt[0] = spelt[0].capitalize()
    tokens = [vocabulary.encode(f" {word}") for word in spelt]
    tree.grow([sum(tokens, so_far)])
    rows = []
    for word, own in zip(spelt, tokens, strict=True):
        # Names and the first word may be written in either case.
        openings = {vocabulary.encode(f" {form}")[0] for form in (word.lower(), word.capitalize())}
        surprise = behind = 0.0
        for n, token in enumerate(own):
            scores = tree[so_far].copy()
            scores[marks] = -np.inf
            score = float(np.logaddexp.reduce(scores[[token] if n else [*openings | {token}]]))
            surprise += float(np.log(np.exp(scores).sum())) - score
            behind += max(float(scores.max()) - score, 0)
            so_far += (token,)
        rows.append((surprise, behind))
    return np.array(rows, np.float32)
