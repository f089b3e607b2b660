"""Guesses what a learner's words mean, with the local sentence model.

The model is loaded and run in a thread of its own. Until it has loaded, and if it cannot be,
there are no guesses, and the tutor goes by its phrases.
"""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from app.core.settings import Settings
from app.engines.pool import Pool
from call_flows.contract.events import Guesses
from curriculum.course import Course, Note
from curriculum.language import MAX_TEXT_CHARS, language
from curriculum.language_files import languages_with
from curriculum.safety import Setting

if TYPE_CHECKING:
    from media.sentences.classifier import Classifier

log = logging.getLogger(__name__)

_GUESS_DEADLINE_S = 1
_LOAD_DEADLINE_S = 600  # the first time, some 480 MB are downloaded
_MOST_GUESSES = 8
_SETS_OF_NOTES_KEPT = 32  # each class that keeps its teacher's answers has its own

_Answer = TypeVar("_Answer")
_Examples = tuple[tuple[str, str], ...]  # each text, with its label


class Guesser:
    """The loaded model, with what it has learnt from the examples of intents and from notes."""

    def __init__(self, settings: Settings, courses: Iterable[Course]) -> None:
        from app.engines.harm import HarmScorer
        from media.sentences.classifier import Classifier
        from media.sentences.encoder import SentenceEncoder

        self._encoder = SentenceEncoder(settings.model_store, settings.cache)
        self._classifier = Classifier
        self._of_notes = lru_cache(_SETS_OF_NOTES_KEPT)(self._taught)
        self._codes = [code for code in languages_with("language") if _has_examples(code)]
        # The model maps languages alike, so each gains from the examples of the others.
        self._of_intents = self._taught(
            tuple(
                (text, name)
                for code in self._codes
                for name, ways in language(code).intents.items()
                for text in (*ways.say, *ways.examples)
                if ways.examples
            )
        )
        for course in courses:
            self.guess("?", course)
        has_llm = settings.groq_api_key or settings.llm_url
        self._harm = HarmScorer(self._encoder) if has_llm else None

    def harm(self, sentence: str, setting: Setting) -> float | None:
        return self._harm.score(sentence[:MAX_TEXT_CHARS], setting) if self._harm else None

    def guess(self, text: str, course: Course) -> Guesses:
        if course.learner_language not in self._codes:
            return Guesses(())
        text = text[:MAX_TEXT_CHARS]
        (vector,) = self._encoder.encode([text])
        intents = self._of_intents.scores(text, vector, _MOST_GUESSES)
        if not course.notes:
            return Guesses(intents)
        own = course.original.notes
        of_notes = self._of_notes(_questions(own), _questions(course.notes[len(own) :]))
        return Guesses(intents, of_notes.scores(text, vector, _MOST_GUESSES))

    def _taught(self, ours: _Examples, private: _Examples = ()) -> Classifier:
        """A classifier of these examples. Those that learners once asked are not kept on disk."""
        vectors = [
            *self._encoder.encode_and_keep([text for text, _ in ours]),
            *self._encoder.encode([text for text, _ in private]),
        ]
        texts, labels = zip(*ours, *private, strict=True)
        return self._classifier(texts, labels, vectors)


def _has_examples(code: str) -> bool:
    return any(ways.examples for ways in language(code).intents.values())


def _questions(notes: Sequence[Note]) -> _Examples:
    brackets = str.maketrans("", "", "[]")
    return tuple((text.translate(brackets), note.id) for note in notes for text in note.questions)


class SentenceModel:
    """A process's one `Guesser`. Only a process that calls `load` or `load_when_needed` has it."""

    def __init__(self, settings: Settings, courses: Iterable[Course]) -> None:
        self._settings, self._courses = settings, tuple(courses)
        self._pool = Pool(1, "meaning", _LOAD_DEADLINE_S)
        self._loading: Future[Guesser | None] | None = None
        self._is_waited_for = False

    def load(self) -> Future[Guesser | None]:
        """Begin to load the model, unless it is turned off. No call waits for it."""
        self._loading = self._loading or self._pool.submit(self._load)
        return self._loading

    def load_when_needed(self) -> None:
        """Have the first guess load the model and wait for it, as a typed call can."""
        self._is_waited_for = True

    @property
    def is_at_hand(self) -> bool:
        if self._loading and self._loading.done():
            return self._loading.result() is not None
        return self._is_waited_for and self._settings.sentence_model

    async def guess(self, text: str, course: Course) -> Guesses | None:
        """Ask the model, if it `is_at_hand`. None if it fails or is too slow."""
        return await self._ask(lambda guesser: guesser.guess(text, course))

    async def harm(self, sentence: str, setting: Setting) -> float | None:
        """Score a language model's sentence for harm. None if the model is not at hand in time."""
        return await self._ask(lambda g: g.harm(sentence, setting)) if self.is_at_hand else None

    async def _ask(self, question: Callable[[Guesser], _Answer]) -> _Answer | None:
        try:
            async with asyncio.timeout(_LOAD_DEADLINE_S):
                guesser = await asyncio.shield(asyncio.wrap_future(self.load()))
            if guesser is None:
                return None
            async with asyncio.timeout(_GUESS_DEADLINE_S):
                run = asyncio.get_running_loop().run_in_executor
                return await run(self._pool, question, guesser)
        except Exception:
            log.exception("the sentence model failed")
            return None

    def _load(self) -> Guesser | None:
        if not self._settings.sentence_model:
            return None
        try:
            return Guesser(self._settings, self._courses)
        except Exception as error:  # the tutor works without it
            log.warning("Only set phrases will be understood, with no sentence model: %s", error)
            return None
