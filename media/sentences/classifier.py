"""Labels a text by labelled examples, with kernel ridge regression.

Two texts are alike by their vectors and, a little, by the rare words and spellings that they share.
The second part tells apart what a small sentence model blurs, such as "ser" and "estar".
"""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from media.sentences.encoder import Vectors

_SHARPNESS = 2  # how fast likeness falls off with the angle between two vectors
_WORDING_WEIGHT = 0.35
_CENTRING = 0.9
_RIDGE = 0.1
_PIECE_LETTERS = 4


class Classifier:
    def __init__(
        self, texts: Sequence[str], labels: Sequence[str], vectors: Sequence[Vectors]
    ) -> None:
        self._centre, self._labels = np.mean(vectors, axis=0), sorted(set(labels))
        self._vectors = np.array(list(map(self._centred, vectors)))
        features = list(map(_features, texts))
        holders = defaultdict(list)
        for at, own in enumerate(features):
            for feature in own:
                holders[feature].append(at)
        self._holders = {feature: np.array(places) for feature, places in holders.items()}
        self._norms = np.array(list(map(self._norm, features)))
        kernel = np.array(
            list(map(self._likeness, features, self._vectors @ self._vectors.T)), np.float32
        )
        wanted = np.array(labels)[:, None] == np.array(self._labels)
        kernel[np.diag_indices(len(texts))] += _RIDGE
        self._weights = np.linalg.solve(kernel, wanted.astype(np.float32))

    def scores(self, text: str, vector: Vectors, most: int) -> tuple[tuple[str, float], ...]:
        """The likeliest labels, best first. An example scores nearly 1, and a stranger nearly 0."""
        cosines = self._vectors @ self._centred(vector)
        scores = self._likeness(_features(text), cosines) @ self._weights
        return tuple((self._labels[at], float(scores[at])) for at in np.argsort(-scores)[:most])

    def _likeness(self, features: set[str], cosines: Vectors) -> Vectors:
        """How alike a text is to each example, given the cosines between their vectors."""
        shared = np.zeros(len(self._vectors))
        for feature in features & self._holders.keys():
            shared[self._holders[feature]] += self._rarity(feature) ** 2
        wording = shared / (self._norms * self._norm(features))
        meaning = np.exp(_SHARPNESS * (cosines - 1))
        return np.asarray(meaning + _WORDING_WEIGHT * wording, np.float32)

    def _centred(self, vector: Vectors) -> Vectors:
        """Take out most of what all the examples share. A lone one keeps its direction."""
        apart = vector - _CENTRING * self._centre
        return np.asarray(apart / np.linalg.norm(apart), np.float32)

    def _rarity(self, feature: str) -> float:
        return math.log(1 + len(self._vectors) / (1 + len(self._holders.get(feature, ()))))

    def _norm(self, features: set[str]) -> float:
        return math.hypot(*map(self._rarity, features))


def _features(text: str) -> set[str]:
    """The words of a text, its pairs of words, and the runs of letters in its words."""
    letters = unicodedata.normalize("NFD", text.lower()).encode("ascii", "ignore").decode()
    words = re.findall(r"\w+|\?", letters.replace("'", ""))
    pieces = (
        f" {word} "[at : at + _PIECE_LETTERS] for word in words for at in range(len(word) - 1)
    )
    return {*words, *map("+".join, pairwise(["^", *words, "$"])), *(f"#{each}" for each in pieces)}
