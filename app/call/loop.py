"""The turns of a running call: the thin shell that joins the line, the ear and the tutor."""

import asyncio
import logging
from collections.abc import Iterable, Iterator
from contextlib import suppress

from app.call.delivery import Delivered, Delivery, EffectEnded, PhraseEnded, Voiced
from app.call.inbox import Wire
from app.call.judging import Judged, judge
from app.call.recognition import Judgement
from app.call.turn_metrics import Cue, Scribe
from app.engines.call import CallEngines
from app.features.effects import Context
from app.outreach.stops import StopsInCall
from app.session.tutor_session import TutorSession
from app.storage.database import UNAVAILABLE
from call_flows.contract.changes import Change
from call_flows.contract.events import Event, Gist, OutOfTime, Pressed, Silent, Spoke
from call_flows.contract.replies import Reply
from curriculum.verdict import Verdict
from media.audio import Samples
from media.line import FarewellHeard, LineSignal
from media.stream import Guessed, Key, Mark, Media, Overdue
from media.turns import Ending, Listen, Silence, TurnEnded, Yield

log = logging.getLogger(__name__)

STOP_CALLING_KEY = "9"
_FINISHED_KEY = "#"
# How far into a pause a reply is begun on the chance that the turn is over. Someone who has broken
# off usually goes on, and work that is thrown away is paid for all the same.
_HEAD_START_AFTER_S = {Gist.COMMAND: 0.0, Gist.MISTAKE: 0.0, Gist.UNFINISHED: 1.3}


class Dialogue:
    """It handles one piece of news at a time, so nothing here needs a lock."""

    _judged: Judged  # the latest

    def __init__(
        self,
        wire: Wire,
        tutor_session: TutorSession,
        engines: CallEngines,
        sid: str,
        time_up: float,
        stops: StopsInCall,
    ) -> None:
        """The first turn after `time_up`, by the event loop's clock, is the last."""
        self.scribe = Scribe(tutor_session, sid)
        self._wire, self._line = wire, wire.line
        self._tutor_session = tutor_session
        self._engines = engines
        self._sid = sid
        self._stops = stops
        self._time_up = time_up
        self._clock = asyncio.get_running_loop().time
        self._delivery: Delivery | None = None
        self._head_start: Delivery | None = None  # of the reply to a turn that may not be over
        self._last_spoke: Spoke | None = None
        self._over = False

    async def run(self) -> None:
        """From the greeting until the farewell has been heard."""
        try:
            self._speak(self._tutor_session.reply, cue=None)
            self._wire.start_job("page", self._receive_from_the_page())
            while not self._over:
                await self._handle(await self._wire.next_news(self._hear))
        finally:
            self._stop_judging()
            if self._delivery:
                self._delivery.cancel()

    async def note_what_was_heard(self, phrases: int) -> None:
        """The latest reply is over, heard or not, so all work on it stops."""
        if delivery := self._delivery:
            self._delivery = None
            delivery.cancel()
            await self._tutor_session.give_up_effects(delivery.context)
            await self._tutor_session.cut_short(phrases)
            self.scribe.note()

    def wind_up(self) -> None:
        self._wire.tell(OutOfTime())

    def _hear(self, frame: Media) -> Iterator[LineSignal]:
        if (kind := type(frame)) is Overdue and self._line.adds_nothing(frame.mulaw):
            return
        self._engines.stt.hear(frame.mulaw, self._line.caller)
        yield from self._line.on_audio(frame.mulaw, is_real=kind is not Guessed)
        if not self._line.turns.is_in_pause:
            self._stop_judging()

    async def _handle(self, news: object) -> None:
        match news:
            case Iterator():
                await self._act_on(news)
            case Mark():
                await self._act_on(self._line.on_mark(news.name))
            case Key():
                await self._on_key(news.digit)
            case OutOfTime() if self._tutor_session.reply.awaiting:
                self._line.playout.pause()
                await self._respond(news, cue=None)
            case Judged(request, judgement):
                if self._line.turns.is_current(request):
                    self._judged = news
                    ending = Ending[judgement.gist.name]
                    await self._act_on(self._line.on_judged(ending, judgement.joined))
                    if self._line.turns.is_current(request):
                        self._get_a_head_start(judgement)
            case Delivered(by=delivery) if delivery is self._delivery:
                await self._on_delivered(news)

    async def _on_delivered(self, delivered: Delivered) -> None:
        match delivered.news:
            case Voiced(mulaw):
                self._line.playout.add_part(mulaw)
                self.scribe.reply_sounded(delivered.by.worded_at)
            case PhraseEnded():
                self._line.playout.end_phrase()
            case EffectEnded(result):
                with self._wire.explaining_a_wait():
                    rest = await self._tutor_session.carry_on(result, delivered.by.context)
                delivered.by.add(rest)
                self._line.extend_reply(
                    *_extent(self._tutor_session.reply), revocable=self._is_revocable
                )
                self._expect_answer()
            case Exception() as error:
                raise error
        self.scribe.note_if_whole()

    async def _act_on(self, signals: Iterable[LineSignal]) -> None:
        for signal in signals:
            match signal:
                case Listen() if self._tutor_session.reply.awaiting is None:
                    # The reply turned into a farewell while it was paused.
                    await self._act_on(self._line.on_judged(Ending.NOISE))
                case Listen():
                    self._wire.start_job("listen", self._listen(signal))
                case Yield():
                    # The words that cut in may be a stop, so an outage does not end the call yet.
                    with self._wire.explaining_a_wait(), suppress(*UNAVAILABLE):
                        await self.note_what_was_heard(self._line.playout.heard)
                    self._expect_answer()
                    if self._tutor_session.reply.awaiting is None:
                        await self._respond_to_speech()
                        return
                case TurnEnded():
                    await self._respond_to_speech()
                case Silence():
                    await self._respond(Silent(), cue=None)
                case FarewellHeard():
                    self._over = True

    async def _on_key(self, key: str) -> None:
        if self._tutor_session.reply.awaiting is None and key != STOP_CALLING_KEY:
            return
        if key.isalpha() or (key == _FINISHED_KEY and self._line.turns.finish()):
            return
        self._line.playout.pause()
        await self._wire.flush()
        pressed = Pressed(key, question_heard=self._line.playout.finished)
        await self._respond(pressed, Cue(self._clock()))

    async def _respond_to_speech(self) -> None:
        judged = self._judged
        cue = Cue(self._clock(), self._line.turns.quiet_ms, judged.took_ms, judged.samples)
        await self._respond(judged.judgement.spoke, cue, instead=judged.judgement.replaces_last)

    async def _respond(self, event: Event, cue: Cue | None, *, instead: bool = False) -> None:
        self._wire.stop_job("listen")
        with self._wire.explaining_a_wait():
            async with self._stops.guarding(self._foreseen_changes(event)):
                await self.note_what_was_heard(self._line.playout.heard)
                reply = await self._tutor_session.begin_reply(event, instead=instead)
            if reply.awaiting and self._clock() >= self._time_up:
                reply = await self._tutor_session.run_out_of_time()
        self._last_spoke = event if isinstance(event, Spoke) else None
        self._speak(reply, cue)

    def _foreseen_changes(self, event: Event) -> tuple[Change, ...]:
        """None for a right answer, which is no stop and whose reply must be the quickest."""
        is_wish = isinstance(event, Pressed) or (
            isinstance(event, Spoke) and event.verdict is not Verdict.RIGHT
        )
        return self._tutor_session.tutor.snapshot().reply_to(event).changes if is_wish else ()

    @property
    def _is_revocable(self) -> bool:
        return self._last_spoke is not None and self._tutor_session.reply.verdict is not None

    def _speak(self, reply: Reply, cue: Cue | None) -> None:
        self.scribe.reply_began(cue)
        self._line.begin_reply(*_extent(reply), revocable=self._is_revocable)
        if self._head_start and self._head_start.is_of(reply):
            self._delivery, self._head_start = self._head_start, None
        else:
            self._drop_head_start()
            self._delivery = self._deliver(reply, cue.samples if cue else None)
        self._delivery.release(self._wire.tell)
        self._expect_answer()

    def _expect_answer(self) -> None:
        reply = self._tutor_session.reply
        self._engines.stt.expect(reply.awaiting)
        self._line.keeps_quiet = (
            bool(reply.awaiting and reply.awaiting.overhears) and not reply.effect
        )
        self._line.turns.judging_is_free = self._engines.stt.is_streaming

    def _deliver(self, reply: Reply, samples: Samples | None, after_s: float = 0) -> Delivery:
        context = Context(self._tutor_session.call, self._engines.shared, samples)
        return Delivery(
            reply, self._engines.say, self._tutor_session.run_effect, context, after_s=after_s
        )

    def _get_a_head_start(self, judgement: Judgement) -> None:
        self._drop_head_start()
        if judgement.gist in _HEAD_START_AFTER_S and not judgement.replaces_last:
            reply = self._tutor_session.tutor.snapshot().reply_to(judgement.spoke)
            if reply.effect and reply.effect.may_start_early:
                after_s = _HEAD_START_AFTER_S[judgement.gist]
                self._head_start = self._deliver(reply, self._judged.samples, after_s)

    def _stop_judging(self) -> None:
        self._wire.stop_job("listen")
        self._drop_head_start()

    def _drop_head_start(self) -> None:
        if self._head_start:
            self._head_start.cancel()
            self._head_start = None

    async def _receive_from_the_page(self) -> None:
        async for digit in self._tutor_session.keys_from_the_page():
            self._wire.tell(Key.model_validate({"dtmf": {"digit": digit}}))

    async def _listen(self, request: Listen) -> None:
        awaiting = self._tutor_session.reply.awaiting
        judged = await judge(request, self._last_spoke, self._engines, self._tutor_session)
        if awaiting and not awaiting.secret:
            log.debug("call %s: %s", self._sid, judged.judgement)
        self._wire.tell(judged)


def _extent(reply: Reply) -> tuple[int | None, int | None]:
    """How many phrases it has, if that is known yet, and the time to think after them."""
    count = None if reply.effect else len(reply.phrases)
    return count, reply.awaiting.think_ms if reply.awaiting else None
