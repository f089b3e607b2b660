"""Produces one reply's audio: it runs the reply's effect, and voices its phrases in order."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from app.core.tasks import start_beside
from app.features import effects
from call_flows.contract.effects import Effect
from call_flows.contract.phrasing import Phrase
from call_flows.contract.replies import Reply

Voice = Callable[[Phrase], AsyncIterator[bytes]]


@dataclass(frozen=True, slots=True)
class Voiced:
    mulaw: bytes


@dataclass(frozen=True, slots=True)
class PhraseEnded:
    """All the audio of a phrase has been reported."""

    is_last: bool  # of those that are known so far


@dataclass(frozen=True, slots=True)
class EffectEnded:
    result: object


@dataclass(frozen=True, slots=True)
class Delivered:
    """A delivery's progress, as an inbox event."""

    by: "Delivery"
    event: Voiced | PhraseEnded | EffectEnded | Exception


class Delivery:
    """The work on one reply, whose results are held back until `release`.

    So it can start while the learner may still go on, and be cancelled without trace.
    """

    context: effects.Context  # of the latest effect

    def __init__(
        self,
        reply: Reply,
        voice: Voice,
        run_effect: effects.Handler,
        context: effects.Context,
        *,
        after_s: float = 0,
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self.worded_at = math.inf  # when its first phrase was known
        self.context = context
        self._reply = reply
        self._run_effect = run_effect
        self._phrases: asyncio.Queue[Phrase] = asyncio.Queue()
        self._held: list[Delivered] = []
        self._report: Callable[[Delivered], None] = self._held.append
        self._released = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self._start(self._voice_phrases(voice))
        self.add(reply, after_s=after_s)

    def is_of(self, reply: Reply) -> bool:
        return (reply.phrases, reply.effect) == (self._reply.phrases, self._reply.effect)

    def add(self, reply: Reply, *, after_s: float = 0) -> None:
        """Go on with a further part of the reply."""
        self._say(reply.phrases)
        if reply.effect:
            self.context = replace(
                self.context, on_phrase=lambda phrase: self._say([phrase]), said=[], trace={}
            )
            self._start(self._run(reply.effect, after_s))

    def release(self, report: Callable[[Delivered], None]) -> None:
        self._report = report
        self._released.set()
        while self._held:
            report(self._held.pop(0))

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _say(self, phrases: Iterable[Phrase]) -> None:
        for phrase in phrases:
            self.worded_at = min(self.worded_at, self._loop.time())
            self._phrases.put_nowait(phrase)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.append(start_beside(work, lambda error: self._report(Delivered(self, error))))

    async def _voice_phrases(self, voice: Voice) -> None:
        while True:
            async for mulaw in voice(await self._phrases.get()):
                self._report(Delivered(self, Voiced(mulaw)))
            self._report(Delivered(self, PhraseEnded(self._phrases.empty())))
            await self._released.wait()  # one phrase ahead is enough, and voices cost money

    async def _run(self, effect: Effect, after_s: float) -> None:
        if after_s:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._released.wait(), after_s)
        result = await self._run_effect(effect, self.context)
        self._report(Delivered(self, EffectEnded(result)))
