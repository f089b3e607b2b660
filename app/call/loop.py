"""The call loop: it passes the caller's turns to the tutor, and the tutor's replies to the line."""

import asyncio
import logging
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from app.call.delivery import Delivered, Delivery, EffectEnded, PhraseEnded, Voiced
from app.call.inbox import Inbox, InboxEvent
from app.call.judging import Judged, judge
from app.call.recognition import Judgement
from app.call.turn_metrics import TurnEnd, TurnMetrics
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
from media.transport import Audio, Key, Played
from media.turns import Ending, Listen, Silence, TurnEnded, Yield

log = logging.getLogger(__name__)

STOP_CALLING_KEY = "9"
_FINISHED_KEY = "#"
# How far into a pause pre-emptive generation starts. Someone who has broken off usually goes on,
# and work that is thrown away is paid for all the same.
_PREEMPT_AFTER_S = {Gist.COMMAND: 0.0, Gist.MISTAKE: 0.0, Gist.UNFINISHED: 1.3}


class CallLoop:
    """Handles the inbox's events one at a time, so nothing here needs a lock."""

    _judged: Judged  # the latest

    def __init__(
        self,
        inbox: Inbox,
        session: TutorSession,
        engines: CallEngines,
        sid: str,
        time_up: float,
        stops: StopsInCall,
    ) -> None:
        """The first turn after `time_up`, by the event loop's clock, is the last."""
        self.metrics = TurnMetrics(session, sid)
        self._inbox, self._line = inbox, inbox.line
        self._session = session
        self._engines = engines
        self._sid = sid
        self._stops = stops
        self._time_up = time_up
        self._clock = asyncio.get_running_loop().time
        self._delivery: Delivery | None = None
        self._preemptive: Delivery | None = None  # of the reply to a turn that may not be over
        self._last_spoke: Spoke | None = None
        self._over = False

    async def run(self) -> None:
        """Handle events from the greeting until the farewell has been heard."""
        try:
            self._speak(self._session.reply, turn_end=None)
            self._inbox.start_job("page", self._receive_from_the_page())
            while not self._over:
                await self._handle(await self._inbox.get(self._hear))
        finally:
            self._stop_judging()
            if self._delivery:
                self._delivery.cancel()

    async def note_what_was_heard(self, phrases: int) -> None:
        """Stop all work on the latest reply, and record how many of its phrases were heard."""
        if delivery := self._delivery:
            self._delivery = None
            delivery.cancel()
            await self._session.give_up_effects(delivery.context)
            await self._session.cut_short(phrases)
            self.metrics.note()

    def wind_up(self) -> None:
        self._inbox.put(OutOfTime())

    def _hear(self, frame: Audio) -> Iterator[LineSignal]:
        if frame.is_overdue and self._line.adds_nothing(frame.mulaw):
            return
        self._engines.stt.hear(frame.mulaw, self._line.caller)
        yield from self._line.on_audio(frame.mulaw, is_real=not frame.is_guessed)
        if not self._line.turns.is_in_pause:
            self._stop_judging()

    async def _handle(self, event: InboxEvent) -> None:
        match event:
            case Iterator():
                await self._act_on(event)
            case Played():
                await self._act_on(self._line.on_mark(event.name))
            case Key():
                await self._on_key(event.digit)
            case OutOfTime() if self._session.reply.awaiting:
                self._line.playout.pause()
                await self._respond(event, turn_end=None)
            case Judged(request, judgement):
                if self._line.turns.is_current(request):
                    self._judged = event
                    await self._act_on(self._line.on_judged(judgement.ending, judgement.joined))
                    if self._line.turns.is_current(request):
                        self._begin_preemptive(judgement)
            case Delivered(by=delivery) if delivery is self._delivery:
                await self._on_delivered(event)

    async def _on_delivered(self, delivered: Delivered) -> None:
        match delivered.event:
            case Voiced(mulaw):
                self._line.playout.add_part(mulaw)
                self.metrics.reply_sounded(delivered.by.worded_at)
            case PhraseEnded(is_last):
                self._line.playout.end_phrase()
                if is_last and not self._session.reply.effect and self._engines.speaks_locally:
                    self._inbox.start_job("render ahead", self._render_ahead())
            case EffectEnded(result):
                with self._inbox.explaining_a_wait():
                    rest = await self._session.carry_on(result, delivered.by.context)
                delivered.by.add(rest)
                self._line.extend_reply(*_extent(self._session.reply), revocable=self._is_revocable)
                self._expect_answer()
            case Exception() as error:
                raise error
        self.metrics.note_if_whole()

    async def _act_on(self, signals: Iterable[LineSignal]) -> None:
        for signal in signals:
            match signal:
                case Listen() if self._session.reply.awaiting is None:
                    # The reply turned into a farewell while it was paused.
                    await self._act_on(self._line.on_judged(Ending.NOISE))
                case Listen():
                    self._inbox.start_job("listen", self._listen(signal))
                case Yield():
                    # The words that cut in may be a stop, so an outage does not end the call yet.
                    with self._inbox.explaining_a_wait(), suppress(*UNAVAILABLE):
                        await self.note_what_was_heard(self._line.playout.heard)
                    self._expect_answer()
                    if self._session.reply.awaiting is None:
                        await self._respond_to_speech()
                        return
                case TurnEnded():
                    await self._respond_to_speech()
                case Silence():
                    await self._respond(Silent(self._line.is_noisy), turn_end=None)
                case FarewellHeard():
                    self._over = True

    async def _on_key(self, key: str) -> None:
        if self._session.reply.awaiting is None and key != STOP_CALLING_KEY:
            return
        if key.isalpha() or (key == _FINISHED_KEY and self._line.turns.finish()):
            return
        self._line.playout.pause()
        await self._inbox.flush()
        pressed = Pressed(key, question_heard=self._line.playout.finished)
        await self._respond(pressed, TurnEnd(self._clock()))

    async def _respond_to_speech(self) -> None:
        judged = self._judged
        turn_end = TurnEnd(self._clock(), self._line.turns.quiet_ms, judged.took_ms, judged.samples)
        spoke = replace(judged.judgement.spoke, noisy=self._line.is_noisy)
        await self._respond(spoke, turn_end, instead=judged.judgement.replaces_last)

    async def _respond(
        self, event: Event, turn_end: TurnEnd | None, *, instead: bool = False
    ) -> None:
        """Have the tutor reply to an event. With `instead`, it replaces the last answer."""
        self._inbox.stop_job("listen")
        with self._inbox.explaining_a_wait():
            async with self._stops.guarding(self._foreseen_changes(event)):
                await self.note_what_was_heard(self._line.playout.heard)
                reply = await self._session.begin_reply(event, instead=instead)
            if reply.awaiting and self._clock() >= self._time_up:
                reply = await self._session.run_out_of_time()
        self._last_spoke = event if isinstance(event, Spoke) else None
        self._speak(reply, turn_end)

    def _foreseen_changes(self, event: Event) -> tuple[Change, ...]:
        """What the event would change, so that a stop can be kept if storage fails.

        A right answer is skipped: it is never a stop, and its reply must be the quickest.
        """
        is_wish = isinstance(event, Pressed) or (
            isinstance(event, Spoke) and event.verdict is not Verdict.RIGHT
        )
        return self._session.tutor.snapshot().reply_to(event).changes if is_wish else ()

    @property
    def _is_revocable(self) -> bool:
        return self._last_spoke is not None and self._session.reply.verdict is not None

    def _speak(self, reply: Reply, turn_end: TurnEnd | None) -> None:
        self._inbox.stop_job("render ahead")
        self.metrics.reply_began(turn_end)
        self._line.begin_reply(*_extent(reply), revocable=self._is_revocable)
        if self._preemptive and self._preemptive.is_of(reply):
            self._delivery, self._preemptive = self._preemptive, None
        else:
            self._drop_preemptive()
            self._delivery = self._deliver(reply, turn_end.samples if turn_end else None)
        self._delivery.release(self._inbox.put)
        self._expect_answer()

    def _expect_answer(self) -> None:
        reply, awaiting = self._session.reply, self._session.reply.awaiting
        self._engines.stt.expect(awaiting)
        self._line.keeps_quiet = bool(awaiting and awaiting.overhears) and not reply.effect
        self._line.listen_to(anyone=bool(awaiting and (awaiting.overhears or awaiting.any_voice)))
        self._line.turns.judging_is_free = self._engines.stt.is_streaming
        answer = awaiting.answers[0] if awaiting and awaiting.answers else ""
        self._line.turns.answer_words = max(1, len(answer.split()))

    def _deliver(self, reply: Reply, samples: Samples | None, after_s: float = 0) -> Delivery:
        context = Context(self._session.call, self._engines.shared, samples)
        return Delivery(
            reply, self._engines.say, self._session.run_effect, context, after_s=after_s
        )

    def _begin_preemptive(self, judgement: Judgement) -> None:
        """Start generating the reply during a pause, in case the turn is over."""
        self._drop_preemptive()
        if judgement.gist in _PREEMPT_AFTER_S and not judgement.replaces_last:
            reply = self._session.tutor.snapshot().reply_to(judgement.spoke)
            if reply.effect and reply.effect.may_start_early:
                after_s = _PREEMPT_AFTER_S[judgement.gist]
                self._preemptive = self._deliver(reply, self._judged.samples, after_s)

    def _stop_judging(self) -> None:
        self._inbox.stop_job("listen")
        self._drop_preemptive()

    def _drop_preemptive(self) -> None:
        if self._preemptive:
            self._preemptive.cancel()
            self._preemptive = None

    async def _render_ahead(self) -> None:
        """Render the reply to the expected answer while the learner is still thinking of it."""
        try:
            await self._engines.shared.render_ahead(self._session.tutor.snapshot().likely_phrases())
        except Exception:  # the real reply meets the same fault, if it is ever needed
            log.warning("call %s: could not render ahead", self._sid, exc_info=True)

    async def _receive_from_the_page(self) -> None:
        async for digit in self._session.keys_from_the_page():
            self._inbox.put(Key(digit))

    async def _listen(self, request: Listen) -> None:
        awaiting = self._session.reply.awaiting
        judged = await judge(request, self._last_spoke, self._engines, self._session)
        if awaiting and not awaiting.secret:
            log.debug("call %s: %s", self._sid, judged.judgement)
        self._inbox.put(judged)


def _extent(reply: Reply) -> tuple[int | None, int | None]:
    """How many phrases it has, if that is known yet, and the time to think after them."""
    count = None if reply.effect else len(reply.phrases)
    return count, reply.awaiting.think_ms if reply.awaiting else None
