"""A running call: the thin shell that joins the socket, the line, the ear and the tutor.

Everything that happens is put in one inbox and handled in turn, so nothing here needs a lock.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from app.callbacks.guards import seconds_allowed
from app.conversation import Conversation, hang_up
from app.delivery import Delivered, Delivery, ErrandEnded, PhraseEnded, Voiced
from app.ear import Ear, Judgement
from app.endings import EndReason
from app.engines import CallEngines, Engines
from app.errands import Context
from app.operations.scribe import Cue, Scribe
from app.school import School
from app.stream_socket import HungUpError, StreamSocket
from app.tasks import start_beside
from call_flows.exchange import Event, Gist, Manner, Pressed, Reply, Silent, Spoke
from media.audio import SAMPLES_PER_MS, Samples, level_db
from media.line import HOLD_AFTER_SILENCE_MS, FarewellHeard, Line, LineSignal
from media.stream import Key, Mark, Media, Start, StreamError, StreamWriter
from media.turns import Ending, Listen, Silence, TurnEnded, Yield
from media.voiceprint import speech_in

log = logging.getLogger(__name__)

_FINISHED_KEY, _STOP_CALLING_KEY = "#", "9"
_LAST_WORDS_S = 60  # past the maximum length, for the turn in hand and the farewell
_APOLOGY_DEADLINE_S = 15
_HOLD_LASTS_S = 1
# How far into a pause a reply is begun on the chance that the turn is over. Someone who has broken
# off usually goes on, and work that is thrown away is paid for all the same.
_HEAD_START_AFTER_S = {Gist.COMMAND: 0.0, Gist.MISTAKE: 0.0, Gist.UNFINISHED: 1.3}


@dataclass(frozen=True, slots=True)
class _Judged:
    request: Listen
    judgement: Judgement
    took_ms: int

    @property
    def samples(self) -> Samples:
        return self.request.whole if self.judgement.joined is None else self.judgement.joined


_News = Media | Key | Mark | Iterator[LineSignal] | _Judged | Delivered | Exception


class Call:
    _conversation: Conversation
    _call_engines: CallEngines
    _scribe: Scribe
    _judged: _Judged  # the latest

    def __init__(
        self, school: School, engines: Engines, socket: StreamSocket, start: Start, call_id: int
    ) -> None:
        self._school = school
        self._engines = engines
        self._socket = socket
        self._sid = start.call_sid
        self._token = start.parameters.get("token", "")
        self._call_id = call_id
        self._line = Line(engines.vad, StreamWriter(start.stream_sid), engines.hold)
        self._inbox: asyncio.Queue[_News] = asyncio.Queue()
        self._jobs: dict[str, asyncio.Task[None]] = {}
        self._delivery: Delivery | None = None
        self._head_start: Delivery | None = None  # of the reply to a turn that may not be over
        self._clock = asyncio.get_running_loop().time
        self._last_spoke: Spoke | None = None
        self._over = False
        self._is_idle = False  # waiting on the inbox, and so in the middle of nothing
        self._heard_before_apology: int | None = None  # phrases of the last reply
        self._time_up = self._clock()

    async def run(self) -> None:
        """Take the call to its end, whatever happens, and record why it ended."""
        reason: str = EndReason.SERVER_STOPPED
        self._start_job("receive", self._socket.relay(self._receive))
        try:
            reason = await self._converse()
        except Exception:
            log.exception("call %s failed", self._sid)
            reason = EndReason.OUR_ERROR
            await self._apologise()
        finally:
            for job in self._jobs.values():
                job.cancel()
            await self._record_end(reason)

    async def _converse(self) -> str:
        school = self._school
        with self._explaining_a_wait():
            self._time_up += await school.database.read(
                seconds_allowed, self._call_id, school.settings, school.now()
            )
            self._conversation = await Conversation.open(school, self._call_id)
        self._scribe = Scribe(self._conversation, self._sid)
        try:
            async with (
                asyncio.timeout_at(self._time_up + _LAST_WORDS_S) as limit,
                self._own_engines(),
            ):
                self._speak(self._conversation.reply, cue=None)
                self._start_job("page", self._receive_from_the_page())
                while not self._over:
                    self._is_idle = True
                    news = await self._inbox.get()
                    self._is_idle = False
                    await self._handle(news)
                    await self._flush()
        except HungUpError as ending:
            return str(ending)
        except StreamError as error:
            log.warning("call %s ended for a bad stream: %s", self._sid, error)
            return f"{EndReason.BAD_STREAM}: {error}"
        except TimeoutError:
            if not limit.expired():
                raise
            return EndReason.TOO_LONG
        return EndReason.GOODBYE

    @asynccontextmanager
    async def _own_engines(self) -> AsyncIterator[None]:
        usage, may_spend = self._conversation.usage, self._conversation.may_spend
        async with self._engines.for_call(usage, cloud=may_spend) as self._call_engines:
            try:
                yield
            finally:
                self._is_idle = False
                self._stop_judging()
                if self._delivery:
                    self._delivery.cancel()

    def _receive(self, message: Media | Key | Mark) -> None:
        """Nearly every frame calls for nothing, and waking the inbox would cost more than it."""
        if not (self._is_idle and self._inbox.empty() and isinstance(message, Media)):
            self._inbox.put_nowait(message)
        elif first := next(signals := self._hear(message), None):
            self._inbox.put_nowait(chain([first], signals))
        elif self._line.playout.has_messages:
            self._inbox.put_nowait(signals)

    def _hear(self, frame: Media) -> Iterator[LineSignal]:
        self._call_engines.hear(frame.mulaw, self._line.caller)
        yield from self._line.on_audio(frame.mulaw)
        if not self._line.turns.is_in_pause:
            self._stop_judging()

    async def _handle(self, news: _News) -> None:
        match news:
            case Media():
                await self._act_on(self._hear(news))
            case Mark():
                await self._act_on(self._line.on_mark(news.name))
            case Key():
                await self._on_key(news.digit)
            case _Judged(request, judgement):
                if self._line.turns.is_current(request):
                    self._judged = news
                    ending = Ending[judgement.gist.name]
                    await self._act_on(self._line.on_judged(ending, judgement.joined))
                    if self._line.turns.is_current(request):
                        self._get_a_head_start(judgement)
            case Delivered(by=delivery) if delivery is self._delivery:
                await self._on_delivered(news)
            case Iterator():
                await self._act_on(news)
            case Exception():
                raise news

    async def _on_delivered(self, delivered: Delivered) -> None:
        match delivered.news:
            case Voiced(mulaw):
                self._line.playout.add_part(mulaw)
                self._scribe.reply_sounded(delivered.by.worded_at)
            case PhraseEnded():
                self._line.playout.end_phrase()
            case ErrandEnded(result):
                with self._explaining_a_wait():
                    rest = await self._conversation.carry_on(result, delivered.by.context)
                delivered.by.add(rest)
                self._line.extend_reply(
                    *_extent(self._conversation.reply), revocable=self._is_revocable
                )
                self._expect_answer()
            case Exception() as error:
                raise error
        self._scribe.note_if_whole()

    async def _act_on(self, signals: Iterable[LineSignal]) -> None:
        for signal in signals:
            match signal:
                case Listen() if self._conversation.reply.awaiting is None:
                    # The reply turned into a farewell while it was paused.
                    await self._act_on(self._line.on_judged(Ending.NOISE))
                case Listen():
                    self._start_job("listen", self._listen(signal))
                case Yield():
                    with self._explaining_a_wait():
                        await self._note_what_was_heard()
                    self._expect_answer()
                    if self._conversation.reply.awaiting is None:
                        await self._respond_to_speech()
                        return
                case TurnEnded():
                    await self._respond_to_speech()
                case Silence():
                    await self._respond(Silent(), cue=None)
                case FarewellHeard():
                    self._over = True

    async def _on_key(self, key: str) -> None:
        if self._conversation.reply.awaiting is None and key != _STOP_CALLING_KEY:
            return
        if key.isalpha() or (key == _FINISHED_KEY and self._line.turns.finish()):
            return
        self._line.playout.pause()
        await self._flush()
        pressed = Pressed(key, question_heard=self._line.playout.finished)
        await self._respond(pressed, Cue(self._clock()))

    async def _respond_to_speech(self) -> None:
        judged = self._judged
        cue = Cue(self._clock(), self._line.turns.quiet_ms, judged.took_ms, judged.samples)
        await self._respond(judged.judgement.spoke, cue, instead=judged.judgement.replaces_last)

    async def _respond(self, event: Event, cue: Cue | None, *, instead: bool = False) -> None:
        if listening := self._jobs.get("listen"):
            listening.cancel()
        with self._explaining_a_wait():
            await self._note_what_was_heard()
            reply = await self._conversation.begin_reply(event, instead=instead)
            if reply.awaiting and self._clock() >= self._time_up:
                reply = await self._conversation.run_out_of_time()
        self._last_spoke = event if isinstance(event, Spoke) else None
        self._speak(reply, cue)

    @property
    def _is_revocable(self) -> bool:
        return self._last_spoke is not None and self._conversation.reply.verdict is not None

    def _speak(self, reply: Reply, cue: Cue | None) -> None:
        self._scribe.reply_began(cue)
        self._line.begin_reply(*_extent(reply), revocable=self._is_revocable)
        if self._head_start and self._head_start.is_of(reply):
            self._delivery, self._head_start = self._head_start, None
        else:
            self._drop_head_start()
            self._delivery = self._deliver(reply, cue.samples if cue else None)
        self._delivery.release(self._inbox.put_nowait)
        self._expect_answer()

    def _expect_answer(self) -> None:
        reply = self._conversation.reply
        self._call_engines.expect(reply.awaiting)
        self._line.keeps_quiet = (
            bool(reply.awaiting and reply.awaiting.overhears) and not reply.errand
        )
        self._line.turns.judging_is_free = self._call_engines.streams_transcripts

    def _deliver(self, reply: Reply, samples: Samples | None, after_s: float = 0) -> Delivery:
        context = Context(self._conversation, self._engines, samples)
        return Delivery(reply, self._call_engines.say, context, after_s=after_s)

    def _get_a_head_start(self, judgement: Judgement) -> None:
        self._drop_head_start()
        if judgement.gist in _HEAD_START_AFTER_S and not judgement.replaces_last:
            reply = self._conversation.foresee(judgement.spoke)
            if reply.errand and reply.errand.may_start_early:
                after_s = _HEAD_START_AFTER_S[judgement.gist]
                self._head_start = self._deliver(reply, self._judged.samples, after_s)

    def _stop_judging(self) -> None:
        if listening := self._jobs.pop("listen", None):
            listening.cancel()
        self._drop_head_start()

    def _drop_head_start(self) -> None:
        if self._head_start:
            self._head_start.cancel()
            self._head_start = None

    async def _note_what_was_heard(self) -> None:
        """The latest reply is over, heard or not, so all work on it stops."""
        if delivery := self._delivery:
            self._delivery = None
            delivery.cancel()
            await self._conversation.give_up_errands(delivery.context)
            heard = self._heard_before_apology
            await self._conversation.cut_short(self._line.playout.heard if heard is None else heard)
            self._scribe.note()

    async def _flush(self) -> None:
        if messages := self._line.playout.take_messages():
            await self._socket.send(messages)

    def _start_job(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        """Run `work` beside the inbox, in place of the last job of that name."""
        if name in self._jobs:
            self._jobs[name].cancel()
        self._jobs[name] = start_beside(work, self._inbox.put_nowait)

    @contextmanager
    def _explaining_a_wait(self) -> Iterator[None]:
        """The line's clock stands while the inbox waits on storage, so it cannot do this itself."""

        async def hold() -> None:
            silence_s = HOLD_AFTER_SILENCE_MS / 1000
            await asyncio.sleep(silence_s + self._line.playout.queued_ms / 1000)
            while True:
                self._line.hold()
                await self._flush()
                await asyncio.sleep(_HOLD_LASTS_S + silence_s)

        holding = start_beside(hold(), self._inbox.put_nowait)
        try:
            yield
        finally:
            holding.cancel()

    async def _receive_from_the_page(self) -> None:
        async for digit in self._conversation.coach.keys_from_the_page():
            self._inbox.put_nowait(Key.model_validate({"dtmf": {"digit": digit}}))

    async def _listen(self, request: Listen) -> None:
        awaiting, began_at = self._conversation.reply.awaiting, self._clock()
        ear = Ear(self._call_engines, self._conversation)
        judgement, voice = await asyncio.gather(
            ear.judge(request, self._last_spoke),
            self._conversation.voices.whose(request.whole, request.began_ms),
        )
        spoke = replace(judgement.spoke, voice=voice, manner=_manner(request))
        judgement = replace(judgement, spoke=spoke)
        if awaiting and not awaiting.secret:
            log.debug("call %s: %s", self._sid, judgement)
        took_ms = round(1000 * (self._clock() - began_at))
        self._inbox.put_nowait(_Judged(request, judgement, took_ms))

    async def _apologise(self) -> None:
        """Say the stored apology, relying on nothing but the socket."""
        playout = self._line.playout
        self._heard_before_apology = playout.heard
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
            await hang_up(self._school, self._call_id, reason, self._token)
            if hasattr(self, "_scribe"):
                await self._scribe.close()
        except Exception:
            log.exception("call %s: could not record its end", self._sid)


def _manner(request: Listen) -> Manner:
    speech = speech_in(request.whole)
    speech_ms = len(speech) // SAMPLES_PER_MS
    pause_ms = max(0, request.ended_ms - request.began_ms - speech_ms)
    return Manner(level_db(speech), speech_ms, pause_ms)


def _extent(reply: Reply) -> tuple[int | None, int | None]:
    """How many phrases it has, if that is known yet, and the time to think after them."""
    count = None if reply.errand else len(reply.phrases)
    return count, reply.awaiting.think_ms if reply.awaiting else None
