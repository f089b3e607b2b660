"""Scores how harmful a language model's sentence is by its meaning, with the sentence model."""

from collections.abc import Sequence

import numpy as np

from curriculum import safety
from curriculum.safety import Setting
from media.sentences.classifier import Classifier
from media.sentences.encoder import SentenceEncoder, Vectors

# The small model sees little of who is told to do what. The kinds of word that the rules know,
# such as an order and a hazard, are therefore set beside its vector.
_TERM_WEIGHT, _SCENE_WEIGHT = 0.3, 0.6
_HARMFUL, _FINE = "harmful", "fine"


class HarmScorer:
    def __init__(self, encoder: SentenceEncoder) -> None:
        self._encoder = encoder
        texts, settings, verdicts = zip(*safety.examples(), strict=True)
        vectors = _with_terms(encoder.encode_and_keep(texts), texts, settings)
        labels = [_HARMFUL if is_harmful else _FINE for is_harmful in verdicts]
        self._classifier = Classifier(texts, labels, list(vectors))

    def score(self, sentence: str, setting: Setting) -> float:
        """About 1 for a sentence like the harmful examples, and about 0 for one like the rest."""
        (vector,) = _with_terms(self._encoder.encode([sentence]), [sentence], [setting])
        return dict(self._classifier.scores(sentence, vector, 2))[_HARMFUL]


def _with_terms(vectors: Vectors, texts: Sequence[str], settings: Sequence[Setting]) -> Vectors:
    terms = _TERM_WEIGHT * np.array(list(map(safety.terms_in, texts)))
    scenes = _SCENE_WEIGHT * np.array([[each is not Setting.TALK] for each in settings])
    joined = np.hstack([vectors, terms, scenes], dtype=np.float32)
    return np.asarray(joined / np.linalg.norm(joined, axis=1, keepdims=True))
