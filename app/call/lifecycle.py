"""A call's life: it is opened, talked through, and ended with its reason, whatever goes wrong."""

import asyncio
import logging

from app.call.inbox import Wire
from app.call.loop import STOP_CALLING_KEY, Dialogue
from app.call.stream_socket import HungUpError, StreamSocket
from app.core.end_reasons import EndReason
from app.engines.call import for_call
from app.engines.shared import Engines
from app.outreach.limits import seconds_allowed
from app.outreach.stops import StopsInCall
from app.services import Services
from app.session.tutor_session import TutorSession, hang_up
from call_flows.contract.changes import StoppedCalls
from call_flows.contract.events import Pressed
from media.line import Line
from media.stream import Start, StreamError, StreamWriter

log = logging.getLogger(__name__)

_LAST_WORDS_S = 60  # past the maximum length, for the turn in hand and the farewell


class Call:
    def __init__(
        self, services: Services, engines: Engines, socket: StreamSocket, start: Start, call_id: int
    ) -> None:
        self._services = services
        self._engines = engines
        self._socket = socket
        self._start = start
        self._sid = start.call_sid
        self._call_id = call_id
        self._stops = StopsInCall(services, self._sid)
        self._tutor_session: TutorSession | None = None
        self._dialogue: Dialogue | None = None

    @property
    def _language(self) -> str | None:
        """The caller's own, once we know who they are."""
        return self._tutor_session.tutor.learner_language if self._tutor_session else None

    async def run(self) -> None:
        engines, writer = self._engines, StreamWriter(self._start.stream_sid)
        line = Line(engines.vad, writer, lambda: engines.hold.in_language(self._language))
        wire, reason = Wire(self._socket, line), str(EndReason.SERVER_STOPPED)
        try:
            try:
                reason = await self._converse(wire)
            finally:
                phrases_heard = line.playout.heard  # of the last reply, and not of the apology
        except Exception:
            log.exception("call %s failed", self._sid)
            reason = EndReason.OUR_ERROR
            await self._apologise(wire)
        finally:
            wire.close()
            await self._record_end(reason, phrases_heard)

    def wind_up(self) -> None:
        """Have the tutor end the call now, with a word on why."""
        if self._dialogue:
            self._dialogue.wind_up()

    async def _apologise(self, wire: Wire) -> None:
        """A caller who has asked to stop, even during the apology, is told that the stop holds."""
        engines, stops = self._engines, self._stops
        if not stops.has_unstored_stop:
            keys = await wire.say_last(engines.apology.in_language(self._language))
            if STOP_CALLING_KEY in keys:
                # Unless the tutor was waiting for digits, such as those of a PIN.
                talk, key = self._tutor_session, Pressed(STOP_CALLING_KEY)
                await stops.keep(
                    talk.tutor.snapshot().reply_to(key).changes if talk else [StoppedCalls()]
                )
        if stops.has_unstored_stop:
            await wire.say_last(engines.stop_holds.in_language(self._language))

    async def _converse(self, wire: Wire) -> str:
        services, time_up = self._services, asyncio.get_running_loop().time()
        with wire.explaining_a_wait():
            time_up += await services.database.read(
                seconds_allowed, self._call_id, services.settings, services.now()
            )
            await self._stops.look_up_phone()
            tutor_session = self._tutor_session = await TutorSession.open(services, self._call_id)
        try:
            async with (
                asyncio.timeout_at(time_up + _LAST_WORDS_S) as limit,
                for_call(
                    self._engines, tutor_session.call.usage, cloud=tutor_session.call.may_spend
                ) as engines,
            ):
                self._dialogue = Dialogue(
                    wire, tutor_session, engines, self._sid, time_up, self._stops
                )
                await self._dialogue.run()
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

    async def _record_end(self, reason: str, phrases_heard: int) -> None:
        late = self._socket.reader.late_frames
        dropped = f" ({late} frames out of order were dropped)" if late else ""
        log.info("call %s ended: %s%s", self._sid, reason, dropped)
        token = self._start.parameters.get("token", "")
        try:
            if self._dialogue:
                await self._dialogue.note_what_was_heard(phrases_heard)
                await self._dialogue.scribe.close()  # first, so that an ended call's cost is whole
            await hang_up(self._services, self._call_id, reason, token)
        except Exception:
            log.exception("call %s: could not record its end", self._sid)
