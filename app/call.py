"""A running call: the thin shell that joins the socket, the line, the ear and the tutor.

Everything that happens is put in one inbox and handled in turn, so nothing here needs a lock.
"""

import asyncio
import logging
from collections.abc import Coroutine, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from app.conversation import Conversation, hang_up
from app.ear import Ear, Judgement
from app.engines import Engines
from app.school import School
from app.stream_socket import HungUpError, StreamSocket
from call_flows.exchange import Event, Pressed, Reply, Silent, Spoke
from media.line import FarewellHeard, Line, LineSignal
from media.stream import Key, Mark, Media, Start, StreamError, StreamWriter
from media.turns import Ending, Listen, Silence, TurnEnded, Yield
from media.vad import Vad

log = logging.getLogger(__name__)

_FINISHED_KEY, _STOP_CALLING_KEY = "#", "9"
_LAST_WORDS_S = 60  # past the maximum length, for the turn in hand and the farewell
_APOLOGY_DEADLINE_S = 15


@dataclass(frozen=True, slots=True)
class _Judged:
    request: Listen
    judgement: Judgement


@dataclass(frozen=True, slots=True)
class _Rendered:
    reply: Reply
    mulaw: bytes


_News = Media | Key | Mark | _Judged | _Rendered | Exception


class Call:
    _conversation: Conversation
    _judgement: Judgement

    def __init__(
        self, school: School, engines: Engines, socket: StreamSocket, start: Start, call_id: int
    ) -> None:
        self._school = school
        self._engines = engines
        self._socket = socket
        self._sid = start.call_sid
        self._call_id = call_id
        self._line = Line(Vad(engines.vad), StreamWriter(start.stream_sid))
        self._inbox: asyncio.Queue[_News] = asyncio.Queue()
        self._jobs: dict[str, asyncio.Task[None]] = {}
        self._last_spoke: Spoke | None = None
        self._speaking = False  # a reply is saved as spoken, and not yet known to be cut short
        self._over = False
        self._time_up = asyncio.get_running_loop().time() + 60 * school.settings.max_call_minutes

    async def run(self) -> None:
        """Take the call to its end, whatever happens, and record why it ended."""
        reason = "the server stopped"
        self._start_job("receive", self._receive())
        try:
            with self._engines.in_call():
                reason = await self._converse()
        except Exception:
            log.exception("call %s failed", self._sid)
            reason = "an error of ours"
            await self._apologise()
        finally:
            for job in self._jobs.values():
                job.cancel()
            await self._record_end(reason)

    async def _converse(self) -> str:
        try:
            async with asyncio.timeout_at(self._time_up + _LAST_WORDS_S) as limit:
                self._conversation = await Conversation.open(self._school, self._call_id)
                self._speak(self._conversation.reply, revocable=False)
                while not self._over:
                    await self._handle(await self._inbox.get())
                    await self._flush()
        except HungUpError as ending:
            return str(ending)
        except StreamError as error:
            log.warning("call %s ended for a bad stream: %s", self._sid, error)
            return f"a bad stream: {error}"
        except TimeoutError:
            if not limit.expired():
                raise
            return "it reached the maximum length"
        return "the tutor said goodbye"

    async def _handle(self, news: _News) -> None:
        match news:
            case Media():
                await self._act_on(self._line.on_audio(news.mulaw))
            case Mark():
                await self._act_on(self._line.on_mark(news.name))
            case Key():
                await self._on_key(news.digit)
            case _Judged(request, judgement):
                if self._line.turns.is_current(request):
                    self._judgement = judgement
                    await self._act_on(self._line.on_judged(Ending[judgement.gist.name]))
            case _Rendered(reply, mulaw):
                if reply is self._conversation.reply:
                    self._line.playout.add(mulaw)
            case Exception():
                raise news

    async def _act_on(self, signals: Iterable[LineSignal]) -> None:
        for signal in signals:
            match signal:
                case Listen():
                    self._start_job("listen", self._listen(signal))
                case Yield():
                    await self._note_what_was_heard()
                case TurnEnded():
                    await self._respond(self._judgement.spoke, self._judgement.replaces_last)
                case Silence():
                    await self._respond(Silent())
                case FarewellHeard():
                    self._over = True

    async def _on_key(self, key: str) -> None:
        if self._conversation.reply.awaiting is None and key != _STOP_CALLING_KEY:
            return
        if key.isalpha() or (key == _FINISHED_KEY and self._line.turns.finish()):
            return
        self._line.playout.pause()
        await self._flush()
        await self._respond(Pressed(key, question_heard=self._line.playout.finished))

    async def _respond(self, event: Event, instead: bool = False) -> None:
        if listening := self._jobs.get("listen"):
            listening.cancel()
        await self._note_what_was_heard()
        reply = await self._conversation.begin_reply(event, instead=instead)
        if reply.awaiting and asyncio.get_running_loop().time() >= self._time_up:
            reply = await self._conversation.run_out_of_time()
        self._last_spoke = event if isinstance(event, Spoke) else None
        self._speak(reply, revocable=reply.verdict is not None and isinstance(event, Spoke))

    def _speak(self, reply: Reply, *, revocable: bool) -> None:
        think_ms = reply.awaiting.think_ms if reply.awaiting else None
        self._line.begin_reply(len(reply.phrases), think_ms, revocable=revocable)
        self._speaking = True
        self._start_job("render", self._render(reply))

    async def _note_what_was_heard(self) -> None:
        if self._speaking:
            self._speaking = False
            await self._conversation.cut_short(self._line.playout.heard)

    async def _flush(self) -> None:
        if messages := self._line.playout.take_messages():
            await self._socket.send(messages)

    def _start_job(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        """Run `work` beside the inbox, in place of the last job of that name."""

        def report(job: asyncio.Task[None]) -> None:
            if not job.cancelled() and isinstance(error := job.exception(), Exception):
                self._inbox.put_nowait(error)

        if name in self._jobs:
            self._jobs[name].cancel()
        self._jobs[name] = asyncio.create_task(work)
        self._jobs[name].add_done_callback(report)

    async def _receive(self) -> None:
        while True:
            self._inbox.put_nowait(await self._socket.receive())

    async def _listen(self, request: Listen) -> None:
        judgement = await Ear(self._engines, self._conversation).judge(request, self._last_spoke)
        log.debug("call %s: %s", self._sid, judgement)
        self._inbox.put_nowait(_Judged(request, judgement))

    async def _render(self, reply: Reply) -> None:
        for phrase in reply.phrases:
            self._inbox.put_nowait(_Rendered(reply, await self._engines.say(phrase)))

    async def _apologise(self) -> None:
        """Say the stored apology, relying on nothing but the socket."""
        playout = self._line.playout
        try:
            await self._note_what_was_heard()
        except Exception:
            log.exception("call %s: could not record what was heard", self._sid)
        playout.begin(1)
        playout.add(self._engines.apology)
        with suppress(TimeoutError, HungUpError, StreamError):
            async with asyncio.timeout(_APOLOGY_DEADLINE_S):
                await self._flush()
                while not playout.finished:
                    match await self._inbox.get():
                        case Mark(name=name):
                            playout.on_mark(name)
                        case HungUpError() | StreamError():
                            return

    async def _record_end(self, reason: str) -> None:
        late = self._socket.reader.late_frames
        dropped = f" ({late} frames out of order were dropped)" if late else ""
        log.info("call %s ended: %s%s", self._sid, reason, dropped)
        try:
            await self._note_what_was_heard()
            await hang_up(self._school, self._call_id, reason)
        except Exception:
            log.exception("call %s: could not record its end", self._sid)
