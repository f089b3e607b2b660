"""The models behind a call, each run off the event loop in a bounded pool, with a deadline."""

import asyncio
import ctypes
import logging
import os
import platform
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from itertools import islice
from typing import TypeVar

from app.cloud.health import Health
from app.cloud.usage import Usage
from app.settings import Settings
from call_flows.exchange import Awaiting, Phrase
from call_flows.script import notice, script
from call_flows.tutor import warm_up
from curriculum.course import Course
from media.audio import Samples
from media.hearing.listener import Expectation, Hearing, Listener, Match
from media.hearing.local import LocalListener
from media.speech.span import Sentence, Span
from media.speech.speaker import Speaker
from media.vad import VadModel

log = logging.getLogger(__name__)

Result = TypeVar("Result")

_LISTEN_DEADLINE_S = 6
_SAY_DEADLINE_S = 8
_THREADS_PER_UTTERANCE = 2  # a quarter quicker than one
# The greeting and the words that open a verdict: rendering one of those during a call would be
# heard as a slow reply. Later phrases render while the ones before them play.
_PHRASES_BEFORE_FIRST_CALL = 60


class Engines:
    def __init__(self, listener: Listener, speaker: Speaker, default_course: Course) -> None:
        self.vad = VadModel()
        self.speaker = speaker
        # Kept in memory, since it is needed when the voices or the disk have failed.
        self.apology = speaker.say(as_sentence(notice(default_course, "trouble")))
        self.hold = self.apology
        self.local_listener = listener if isinstance(listener, LocalListener) else None
        self._listener = listener
        self._listening = ThreadPoolExecutor(os.cpu_count(), "listen")
        self._speaking = ThreadPoolExecutor(2, "speak")

    async def listen(self, samples: Samples, expectation: Expectation) -> Hearing:
        """A recogniser that fails or stalls has heard nothing, which never costs a grade."""
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(_LISTEN_DEADLINE_S):
                return await loop.run_in_executor(
                    self._listening, self._listener.listen, samples, expectation
                )
        except Exception:
            log.exception("the recogniser failed")
            return Hearing(Match.UNHEARD)

    async def say(self, phrase: Phrase) -> bytes:
        sentence = as_sentence(phrase)
        if mulaw := self.speaker.cached(sentence):
            return mulaw
        async with asyncio.timeout(_SAY_DEADLINE_S):
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._speaking, self.speaker.say, sentence)

    async def in_listening_pool(self, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._listening, work)

    @asynccontextmanager
    async def for_call(self, usage: Usage, *, cloud: bool) -> AsyncIterator["CallEngines"]:
        with self.in_call():
            yield CallEngines(self)

    @contextmanager
    def in_call(self) -> Iterator[None]:
        """A call has the processor and the memory that rendering ahead takes between calls."""
        with self.speaker.in_call():
            try:
                yield
            finally:
                _release_freed_memory()

    def close(self) -> None:
        self.speaker.close()
        for pool in (self._listening, self._speaking):
            pool.shutdown(cancel_futures=True)


class CallEngines:
    def __init__(self, engines: Engines) -> None:
        self._engines = engines
        self.listen = engines.listen
        self.streams_transcripts = False

    def hear(self, mulaw: bytes) -> None:
        """Take the caller's next frame."""

    def expect(self, awaiting: Awaiting | None) -> None:
        """Get ready for the answer to a reply that is about to be spoken."""

    async def say(self, phrase: Phrase, *, keep: bool = True) -> AsyncIterator[bytes]:
        """Chunks of mu-law. Text that will not be said again, such as a model's, is not kept."""
        yield await self._engines.say(phrase)


def _release_freed_memory() -> None:
    """glibc keeps what the recogniser has freed, some 150 MB, unless it is told not to."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def as_sentence(phrase: Phrase) -> Sentence:
    return tuple(Span(span.text, span.language, span.slow) for span in phrase.spans)


def sentences_of(course: Course) -> Iterator[Sentence]:
    return map(as_sentence, script(course))


def load_speaker(settings: Settings, courses: Mapping[str, Course]) -> Speaker:
    languages = [
        language
        for course in courses.values()
        for language in (course.learner_language, course.language)
    ]
    speaker = Speaker(settings.model_store, settings.cache, dict.fromkeys(languages))
    for missing in speaker.missing:
        log.warning("%s", missing)
    return speaker


def load_engines(
    settings: Settings, courses: Mapping[str, Course], health: Health | None = None
) -> Engines:
    """Fetch and load the models, and render enough to take a call. The rest renders behind."""
    course = courses[settings.course]
    listener = LocalListener(settings.model_store, settings.cache, _THREADS_PER_UTTERANCE)
    speaker = load_speaker(settings, courses)
    try:
        for sentence in islice(sentences_of(course), _PHRASES_BEFORE_FIRST_CALL):
            speaker.say(sentence)
        for each in courses.values():
            warm_up(each)
            speaker.prepare_in_background(sentences_of(each))
        _release_freed_memory()
        return Engines(listener, speaker, course)
    except BaseException:
        speaker.close()
        raise
