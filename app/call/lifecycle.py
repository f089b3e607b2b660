"""Opens a call, runs its loop, and records why it ended, whatever goes wrong."""

import asyncio
import logging

from app.call.inbox import Inbox
from app.call.loop import STOP_CALLING_KEY, CallLoop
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
from media.transport import HungUpError, StreamError, Transport

log = logging.getLogger(__name__)

_LAST_WORDS_S = 60  # past the maximum length, for the turn in hand and the farewell


class LiveCall:
    """One call on a worker, from its first frame until its end is stored."""

    def __init__(
        self,
        services: Services,
        engines: Engines,
        transport: Transport,
        sid: str,
        token: str,
        call_id: int,
    ) -> None:
        self._services = services
        self._engines = engines
        self._transport = transport
        self._sid, self._token = sid, token
        self._call_id = call_id
        self._stops = StopsInCall(services, self._sid)
        self._session: TutorSession | None = None
        self._call_loop: CallLoop | None = None

    @property
    def _language(self) -> str | None:
        """The caller's own, once we know who they are."""
        return self._session.tutor.learner_language if self._session else None

    async def run(self) -> None:
        engines = self._engines
        line = Line(engines.vad, lambda: engines.hold.in_language(self._language))
        inbox, reason = Inbox(self._transport, line), str(EndReason.SERVER_STOPPED)
        try:
            try:
                reason = await self._converse(inbox)
            finally:
                phrases_heard = line.playout.heard  # of the last reply, and not of the apology
        except Exception:
            log.exception("call %s failed", self._sid)
            reason = EndReason.OUR_ERROR
            await self._apologise(inbox)
        finally:
            inbox.close()
            await self._record_end(reason, phrases_heard)

    def wind_up(self) -> None:
        """Have the tutor end the call now, with a word on why."""
        if self._call_loop:
            self._call_loop.wind_up()

    async def _apologise(self, inbox: Inbox) -> None:
        """Play the apology. A caller who has asked to stop calls is then told that it holds."""
        engines, stops = self._engines, self._stops
        if not stops.has_unstored_stop:
            keys = await inbox.say_last(engines.apology.in_language(self._language))
            if STOP_CALLING_KEY in keys:
                # Unless the tutor was waiting for digits, such as those of a PIN.
                session, key = self._session, Pressed(STOP_CALLING_KEY)
                await stops.keep(
                    session.tutor.snapshot().reply_to(key).changes if session else [StoppedCalls()]
                )
        if stops.has_unstored_stop:
            await inbox.say_last(engines.stop_holds.in_language(self._language))

    async def _converse(self, inbox: Inbox) -> str:
        """Open the tutor's session and the engines, and run the loop. Returns the end reason."""
        services, time_up = self._services, asyncio.get_running_loop().time()
        with inbox.explaining_a_wait():
            time_up += await services.database.read(
                seconds_allowed, self._call_id, services.settings, services.now()
            )
            await self._stops.look_up_phone()
            session = self._session = await TutorSession.open(services, self._call_id)
        try:
            async with (
                asyncio.timeout_at(time_up + _LAST_WORDS_S) as limit,
                for_call(
                    self._engines, session.call.usage, cloud=session.call.may_spend
                ) as engines,
            ):
                self._call_loop = CallLoop(inbox, session, engines, self._sid, time_up, self._stops)
                await self._call_loop.run()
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
        late = self._transport.late_frames
        dropped = f" ({late} frames out of order were dropped)" if late else ""
        log.info("call %s ended: %s%s", self._sid, reason, dropped)
        try:
            if self._call_loop:
                await self._call_loop.note_what_was_heard(phrases_heard)
                await (
                    self._call_loop.metrics.close()
                )  # first, so that an ended call's cost is whole
            await hang_up(self._services, self._call_id, reason, self._token)
        except Exception:
            log.exception("call %s: could not record its end", self._sid)
