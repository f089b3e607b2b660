"""One call's transcripts: from AssemblyAI, or else Groq's Whisper, or else none."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from app.cloud.health import Cause, EngineError
from app.cloud.transcript import Transcript
from app.cloud.usage import Usage
from app.cloud.vendors import ASSEMBLYAI, WHISPER, Vendors
from call_flows.exchange import Awaiting, AwaitingKind
from media.audio import SAMPLES_PER_MS
from media.hearing.voiced import find_voice
from media.line import Activity
from media.turns import Listen
from media.vad import VadModel

if TYPE_CHECKING:
    from app.cloud.assemblyai import Session

_WAIT_S, _WAIT_WITHOUT_FALLBACK_S = 1.0, 2.0
_REAL_PAUSE_S = 0.1  # more quiet before asking Whisper, which bills 10 s for each gap between words
_HANG_UP_S = 1.5
_HURRY_MS = 700  # after speech, which is how long its transcript may still need more audio
# Chances that a sound is speech. Below the first no transcript is believed; above the second, an
# engine that gives none has failed.
_MAYBE_SPEECH, _SURELY_SPEECH = 0.6, 0.9


class Transcriber:
    def __init__(self, vendors: Vendors, usage: Usage, vad: VadModel, *, alone: bool) -> None:
        """`alone`: there is no local listener, so drills need transcripts too."""
        self._vendors = vendors
        self._health = vendors.health
        self._usage = usage
        self._vad = vad
        self._alone = alone
        self._languages: tuple[str, str] | None = None  # None while no transcript is needed
        self._session: Session | None = None
        self._has_retried = False
        self._sessions: set[asyncio.Task[None]] = set()
        self._samples_heard = 0
        self._surely_spoke_at_ms = -1

    @property
    def is_streaming(self) -> bool:
        return self._session is not None

    @property
    def is_available(self) -> bool:
        """Whether the next utterance stands a chance of being transcribed."""
        has_assemblyai = self._vendors.assemblyai and not self._health.is_resting(ASSEMBLYAI)
        return bool(has_assemblyai or self._has_whisper)

    @property
    def _has_whisper(self) -> bool:
        return self._vendors.whisper is not None and not self._health.is_resting(WHISPER)

    def expect(self, awaiting: Awaiting | None) -> None:
        """Connect while the tutor is still asking, and hang up for what is judged locally."""
        self._languages = None
        if awaiting and (
            self._alone or (awaiting.kind is AwaitingKind.OPEN and not awaiting.secret)
        ):
            self._languages = (awaiting.language, awaiting.other_language)
        self._tend_session()

    def hear(self, mulaw: bytes, caller: Activity) -> None:
        if self._session is None or self._session.error:
            self._tend_session()
        if self._session:
            at_ms = self._samples_heard // SAMPLES_PER_MS
            self._session.hear(mulaw, at_ms, in_a_hurry=caller.quiet_ms < _HURRY_MS)
        self._surely_spoke_at_ms = max(self._surely_spoke_at_ms, caller.surely_spoke_at_ms)
        self._samples_heard += len(mulaw)

    async def transcribe(self, request: Listen) -> Transcript | None:
        """None if none was needed or none could be had. Its text is empty for a noise."""
        if (languages := self._languages) is None:
            return None
        if self._surely_spoke_at_ms < request.began_ms:
            voiced = await asyncio.to_thread(find_voice, request.whole, self._vad)
            if voiced is None or voiced.chance < _MAYBE_SPEECH:
                return Transcript("")
            if voiced.chance >= _SURELY_SPEECH:
                self._surely_spoke_at_ms = request.began_ms
        is_speech = self._surely_spoke_at_ms >= request.began_ms
        transcript = await self._from_assemblyai(request, is_speech)
        if transcript is None or (is_speech and not transcript.text):
            transcript = await self._from_whisper(request, languages)
        if transcript and transcript.text:
            return Transcript("") if transcript.is_made_up else transcript
        return None if is_speech or not self._alone else Transcript("")

    async def aclose(self) -> None:
        self.expect(None)
        if self._sessions:
            await asyncio.wait(self._sessions, timeout=_HANG_UP_S)

    async def _from_assemblyai(self, request: Listen, is_speech: bool) -> Transcript | None:
        session = self._session
        if session is None or not session.has_heard(request.began_ms):
            return None
        wait_s = _WAIT_S if self._has_whisper or not self._alone else _WAIT_WITHOUT_FALLBACK_S
        if transcript := await session.transcript(request.began_ms, request.ended_ms, wait_s):
            self._health.succeeded(ASSEMBLYAI)
            self._has_retried = False
        elif is_speech and session is self._session and not session.error:
            late = f"AssemblyAI gave no transcript in {wait_s} s; see status.assemblyai.com"
            self._give_up(EngineError(Cause.STALL, late))
        return transcript

    async def _from_whisper(self, request: Listen, languages: tuple[str, str]) -> Transcript | None:
        whisper = self._vendors.whisper
        if whisper is None or not self._has_whisper:
            return None
        await asyncio.sleep(_REAL_PAUSE_S)
        try:
            transcript = await whisper.transcript(request.whole, languages, self._usage)
        except EngineError as error:
            self._health.failed(WHISPER, error)
            return None
        self._health.succeeded(WHISPER)
        return transcript

    def _tend_session(self) -> None:
        session, connect = self._session, self._vendors.assemblyai
        if session and session.error:
            self._give_up(session.error)
        elif session and session.languages != set(self._languages or ()):
            session.close()
            self._session = None
        if self._session or not (connect and self._languages):
            return
        if not self._health.is_resting(ASSEMBLYAI):
            self._session = connect(self._usage, frozenset(self._languages))
            self._sessions.add(self._session.task)
            self._session.task.add_done_callback(self._sessions.discard)

    def _give_up(self, error: EngineError) -> None:
        """On this session. The one retry is the next, which opens with the caller's next frame."""
        assert self._session
        self._session.close()
        self._session = None
        retry = error.is_worth_a_retry or error.cause is Cause.STALL  # nobody waits for this one
        if self._has_retried or not retry:
            self._health.failed(ASSEMBLYAI, error)
        self._has_retried = retry and not self._has_retried
