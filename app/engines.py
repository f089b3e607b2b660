"""What hears and speaks for a call: a cloud engine where one is set and well, or else a local one.

Local models run off the event loop, in bounded pools and with deadlines.
"""

from __future__ import annotations

import asyncio
import ctypes
import logging
import os
import platform
import threading
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import aclosing, asynccontextmanager, contextmanager
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from app.cloud.health import Cause, EngineError
from app.cloud.transcriber import Transcriber
from app.cloud.transcript import Transcript
from app.cloud.usage import Usage
from app.cloud.vendors import GOOGLE, Vendors
from app.pool import Pool
from call_flows.exchange import Awaiting, Phrase
from call_flows.script import notice, one_per_language
from curriculum.course import Course
from media.audio import Samples
from media.hearing.listener import Expectation, Hearing
from media.line import Activity
from media.speech.span import Sentence, Span
from media.speech.speaker import Speaker, SpeechError
from media.speech.standby import StandbySpeaker
from media.turns import Listen
from media.vad import VadModel

if TYPE_CHECKING:
    from media.hearing.local import LocalListener

log = logging.getLogger(__name__)

Result = TypeVar("Result")

_LISTEN_DEADLINE_S = 6
_SAY_DEADLINE_S = 8
_HUNG_AFTER_S = 15  # of one piece of work, which is far more than a busy machine needs


class Clips(dict[str, bytes]):
    """One of the tutor's lines as mu-law, by the language that learners already speak."""

    def in_language(self, language: str | None) -> bytes:
        """In one language after another, if the caller's is not known."""
        return self.get(language or "") or b"".join(self.values())


class Engines:
    """A worker's engines, shared by its calls."""

    def __init__(
        self,
        listener: LocalListener | None,
        speaker: Speaker | StandbySpeaker,
        courses: Iterable[Course],
        vendors: Vendors | None = None,
    ) -> None:
        self.vad = VadModel()
        self.local_listener = listener
        self.speaker = speaker
        self.vendors = vendors
        self.utterances_in_hand = 0  # of the local listener
        self._calls = 0
        # Kept in memory, since they are needed when the voices or the disk have failed.
        self.apology, self.hold = Clips(), Clips()
        for course in one_per_language(courses):
            self._render_clips(course)
        self._listening = Pool(os.cpu_count() or 1, "listen", _HUNG_AFTER_S)
        self._speaking = Pool(2, "speak", _HUNG_AFTER_S)

    @asynccontextmanager
    async def for_call(self, usage: Usage, *, cloud: bool) -> AsyncIterator[CallEngines]:
        """Without `cloud` the call spends nothing. It holds back any rendering ahead."""
        engines = CallEngines(self, self.vendors if cloud else None, usage)
        with self.speaker.in_call():
            self._calls += 1
            try:
                yield engines
            finally:
                self._calls -= 1
                await engines.aclose()
                if not self._calls:  # it holds up the event loop
                    release_freed_memory()

    async def in_listening_pool(self, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._listening, work)

    async def listen(self, samples: Samples, expectation: Expectation) -> Hearing | None:
        """The local listener's judgement. None if it is off, fails or stalls."""
        if (listener := self.local_listener) is None:
            return None
        dropped = threading.Event()
        self.utterances_in_hand += 1
        try:
            with self._watching("local-listener"):
                async with asyncio.timeout(_LISTEN_DEADLINE_S):
                    work = partial(listener.listen, samples, expectation, dropped)
                    return await self.in_listening_pool(work)
        except Exception:
            log.exception("the recogniser failed")
            return None
        finally:
            self.utterances_in_hand -= 1
            dropped.set()

    async def say(self, phrase: Phrase) -> bytes:
        """In a local voice."""
        sentence, keep = as_sentence(phrase), _is_kept(phrase)
        if keep and (mulaw := self.speaker.cached(sentence)):
            return mulaw
        render = self.speaker.say if keep else self.speaker.improvise
        with self._watching("local-voice"):
            async with asyncio.timeout(_SAY_DEADLINE_S):
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(self._speaking, render, sentence)

    def close(self) -> None:
        self.speaker.close()
        for pool in (self._listening, self._speaking):
            pool.shutdown(cancel_futures=True)

    @contextmanager
    def _watching(self, name: str) -> Iterator[None]:
        failure = None
        try:
            yield
        except TimeoutError:
            failure = EngineError(Cause.STALL, "it took too long; the machine may be overloaded")
            raise
        except Exception as error:
            failure = EngineError(Cause.SERVER, f"it raised {type(error).__name__}; see the log")
            raise
        else:
            if self.vendors:
                self.vendors.health.note_local(name)
        finally:
            if failure and self.vendors:
                self.vendors.health.note_local(name, failure)

    def _render_clips(self, course: Course) -> None:
        language = course.learner_language
        try:
            self.apology[language] = self._render_now(notice(course, "trouble"))
            self.hold[language] = self._render_now(notice(course, "one_moment"))
        except SpeechError as error:
            if not self.hold:  # the default course's
                raise
            log.warning("there is no apology for speakers of %s: %s", language, error)

    def _render_now(self, phrase: Phrase) -> bytes:
        sentence, vendors = as_sentence(phrase), self.vendors
        if vendors and vendors.google:
            try:
                if not vendors.health.is_resting(GOOGLE):
                    vendors.google.prepare([sentence], Usage())
            except EngineError as error:
                vendors.health.failed(GOOGLE, error)
            if mulaw := vendors.google.cached(sentence):
                return mulaw
        return self.speaker.say(sentence)


class CallEngines:
    """One call's way to the engines, which counts what it uses."""

    def __init__(self, engines: Engines, vendors: Vendors | None, usage: Usage) -> None:
        self.listens_locally = engines.local_listener is not None
        self.shared = engines
        self._vendors = vendors
        self._usage = usage
        self._transcriber = None
        if vendors and vendors.transcribes:
            alone = not self.listens_locally
            self._transcriber = Transcriber(vendors, usage, engines.vad, alone=alone)
        if vendors and vendors.google:
            vendors.google.connect()

    @property
    def streams_transcripts(self) -> bool:
        """Whether the caller is being transcribed anyway, so that asking at each gap is free."""
        return bool(self._transcriber and self._transcriber.is_streaming)

    @property
    def is_deaf(self) -> bool:
        """Whether nothing can hear for now, so that trying again would not help the caller."""
        return not (self.listens_locally or (self._transcriber and self._transcriber.is_available))

    def hear(self, mulaw: bytes, caller: Activity) -> None:
        """Take every frame of the caller's, from the first."""
        if self._transcriber:
            self._transcriber.hear(mulaw, caller)

    def expect(self, awaiting: Awaiting | None) -> None:
        """Get ready for the answer to a reply that is about to be spoken."""
        if self._transcriber:
            self._transcriber.expect(awaiting)

    async def transcribe(self, request: Listen) -> Transcript | None:
        """None if this utterance is for the local listener, or no cloud engine could do it."""
        return await self._transcriber.transcribe(request) if self._transcriber else None

    async def listen(self, samples: Samples, expectation: Expectation) -> Hearing | None:
        return await self.shared.listen(samples, expectation)

    async def say(self, phrase: Phrase) -> AsyncIterator[bytes]:
        """Chunks of mu-law. A phrase that breaks off is said again whole, never finished by
        another voice. Raises SpeechError or TimeoutError if no voice can say it."""
        sentence, keep = as_sentence(phrase), _is_kept(phrase)
        vendors = self._vendors
        if vendors and (google := vendors.google) and google.speaks(sentence):
            if keep and (mulaw := google.cached(sentence)):
                yield mulaw
                return
            for is_retry in () if vendors.health.is_resting(GOOGLE) else (False, True):
                try:
                    async with aclosing(google.stream(sentence, self._usage, keep=keep)) as chunks:
                        async for chunk in chunks:
                            yield chunk
                except EngineError as error:
                    if is_retry or not error.is_worth_a_retry:
                        vendors.health.failed(GOOGLE, error)
                        break
                else:
                    vendors.health.succeeded(GOOGLE)
                    return
        yield await self.shared.say(phrase)

    async def aclose(self) -> None:
        if self._transcriber:
            await self._transcriber.aclose()


def release_freed_memory() -> None:
    """glibc keeps what the recogniser has freed, some 150 MB, unless it is told not to."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def _is_kept(phrase: Phrase) -> bool:
    return not (phrase.fresh or phrase.secret)


def as_sentence(phrase: Phrase) -> Sentence:
    return tuple(Span(span.text, span.language, span.slow, span.personal) for span in phrase.spans)
