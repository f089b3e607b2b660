"""Trials of the engines that hear and speak, made as a call would use them."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import closing
from datetime import UTC, datetime

from app.cloud.health import Cause, EngineError, Health
from app.cloud.usage import Usage
from app.cloud.vendors import ASSEMBLYAI, GOOGLE, WHISPER, Vendors
from app.errors import UserError
from app.loading import load_listener, load_speaker
from app.settings import Settings
from curriculum.course import Course
from media.audio import MULAW_SILENCE, SAMPLES_PER_MS, silence
from media.hearing.listener import Expectation
from media.speech.span import Span

# Says in one line what is fine, or raises an error that says what is wrong and how to fix it.
Check = Callable[[], Awaitable[str]]

_FRAME_MS, _TRIAL_MS = 20, 400


class EngineChecks:
    def __init__(self, settings: Settings, courses: Mapping[str, Course]) -> None:
        course = courses[settings.course]
        self.vendors = Vendors(settings, Health(lambda: datetime.now(UTC)))
        self._settings = settings
        self._courses = courses
        self._languages = (course.language, course.learner_language)
        item = course.lessons[0].items[0]
        self._sentence = tuple(map(Span, (item.text, item.meaning), self._languages))

    def cloud(self) -> dict[str, Check]:
        vendors = self.vendors
        every = (
            (ASSEMBLYAI, vendors.assemblyai, self._assemblyai),
            (WHISPER, vendors.whisper, self._whisper),
            (GOOGLE, vendors.google, self._google),
        )
        return {name: _with_a_retry(check) for name, engine, check in every if engine}

    def local(self) -> dict[str, Check]:
        """These are slow the first time, when they fetch their models."""
        return {
            "local-listener": lambda: asyncio.to_thread(self._listener),
            "local-voices": lambda: asyncio.to_thread(self._voices),
        }

    async def _assemblyai(self) -> str:
        assert self.vendors.assemblyai
        session = self.vendors.assemblyai(Usage(), frozenset(self._languages))
        try:
            await session.opened()
            for at_ms in range(0, _TRIAL_MS, _FRAME_MS):
                await asyncio.sleep(_FRAME_MS / 1000)
                session.hear(MULAW_SILENCE * _FRAME_MS * SAMPLES_PER_MS, at_ms)
        finally:
            session.close()
            await session.task
        if session.error:
            raise session.error
        return f"{self._settings.assemblyai_model} takes a stream of mu-law"

    async def _whisper(self) -> str:
        assert self.vendors.whisper
        await self.vendors.whisper.transcript(silence(_TRIAL_MS), self._languages, Usage())
        return f"{self._settings.groq_whisper_model} answers"

    async def _google(self) -> str:
        google, languages = self.vendors.google, " and ".join(self._languages)
        assert google
        if not google.speaks(self._sentence):
            raise UserError(f"no voices for {languages}; add a locale to media/speech/voices.toml")
        async for _ in google.stream(self._sentence, Usage(), keep=False):
            pass
        return f"{self._settings.google_voice} speaks {languages}"

    def _listener(self) -> str:
        if listener := load_listener(self._settings):
            listener.listen(silence(_TRIAL_MS), Expectation(*self._languages))
            return "its models load"
        if not self.vendors.transcribes:
            raise UserError(
                "it is off and nothing else can hear; set ASSEMBLYAI_API_KEY or GROQ_API_KEY, "
                "or DIGAME_LOCAL_LISTENER=on"
            )
        return "it is off, so answers are graded from transcripts"

    def _voices(self) -> str:
        is_fallback = self.vendors.google is not None
        with closing(load_speaker(self._settings, self._courses, sparing=is_fallback)) as speaker:
            speaker.improvise(self._sentence)
            lacking = f", with stand-ins for the {len(speaker.missing)} named above"
            return f"they speak{lacking if speaker.missing else ''}"


def _with_a_retry(check: Check) -> Check:
    async def retried() -> str:
        try:
            return await check()
        except EngineError as error:
            # A first handshake is slower than any that a call waits for.
            if not (error.is_worth_a_retry or error.cause is Cause.STALL):
                raise
            return await check()

    return retried
