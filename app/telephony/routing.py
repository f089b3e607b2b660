"""The TwiML for each point at which Twilio asks what to do with a call."""

import logging

from sqlmodel import Session
from twilio.twiml.voice_response import VoiceResponse

from app.call.worker import Worker
from app.core.end_reasons import EndReason
from app.core.phone_numbers import likely_zone
from app.outreach import limits, outcomes, requested_calls, transfers
from app.outreach.eligibility import standing_of
from app.outreach.notices import language_of
from app.storage import calls, learners, workers
from app.storage.tables import CallRow, CallStatus, Channel, Direction, LearnerRow, NumberRow
from app.storage.tables.callbacks import CallbackRow, CallRouteRow, Outcome, Transfer
from app.telephony.twilio.saying import ENGLISH, say, say_notice
from app.web.access import stream_url
from call_flows.contract.phone import Rejoined
from call_flows.contract.phrasing import one_per_language
from curriculum.course import Course

log = logging.getLogger(__name__)

ACCEPT_KEY = "1"
_MOST_RECONNECTIONS = 3
_KEY_WAIT_S = 6
_TEACHER_RINGS_S = 20
# Of the ways in which a stream ends, those that nobody meant.
_STREAM_FAULTS = (EndReason.SERVER_STOPPED, EndReason.DROPPED, EndReason.BAD_STREAM)
_TO_THE_TEACHER = (
    f"This is Dígame, with a learner on the line. Press {ACCEPT_KEY} to take the call."
)


class Switchboard:
    """Made for one request, within its transaction."""

    def __init__(
        self, session: Session, worker: Worker, origin: str, sid: str, *, verified: bool
    ) -> None:
        """A call is `verified` from the start if we placed it, or its carrier vouches for it."""
        self._verified = verified
        self._session, self._worker, self._origin, self._sid = session, worker, origin, sid
        self._settings, self._now = worker.settings, worker.services.now()
        self._language = worker.services.default_course.learner_language
        self._twiml = VoiceResponse()

    def take_inbound(self, address: str | None) -> VoiceResponse:
        session, settings = self._session, self._settings
        learner = limits.learner_at(session, address)
        self._language = language_of(learner, self._worker.services)
        number_id = learner.number_id if learner else None
        if learner is None and settings.enrolment == "roster":
            log.warning("turned call %s away: its number is not on the roster", self._sid)
            return self._say_and_end("not_enrolled")
        has_history = learner is not None or address is None
        if has_history and not limits.has_minutes(
            session, number_id, settings, self._now, self._verified
        ):
            log.warning("turned call %s away: it is past DIGAME_MINUTES_PER_DAY", self._sid)
            return self._say_and_end("no_minutes")
        if settings.ring_back and self._ring_back(address, "a missed call"):
            self._twiml.reject(reason="busy")  # never answered, so never billed
            return self._twiml
        if not self._has_room():
            return self._turn_away(address)
        return self._connect(address, Direction.INBOUND)

    def take_outbound(self, address: str | None, reference: str | None) -> VoiceResponse:
        """Somebody has picked up a call of ours."""
        session = self._session
        callback = outcomes.find(session, reference, self._sid)
        if callback:
            outcomes.note_status(session, callback, self._sid, "in-progress", self._now)
            address = self._seat(callback)
        self._language = language_of(limits.learner_at(session, address), self._worker.services)
        number = learners.find_number(session, address)
        if (reference or callback) and (number is None or number.stopped_at):
            return self._end()  # stopped or erased while it rang
        if not self._has_room():
            log.warning("call %s was answered, but there is no room for it", self._sid)
            return self._say_and_end("cannot_take")
        return self._connect(address, Direction.OUTBOUND)

    def take_choice(self, address: str | None, key: str) -> VoiceResponse:
        """The answer to the offer of a call back."""
        self._language = language_of(
            limits.learner_at(self._session, address), self._worker.services
        )
        if key == ACCEPT_KEY and self._ring_back(address, "a call that found us full"):
            return self._say_and_end("will_call_back")
        return self._busy()

    def after_stream(self) -> VoiceResponse:
        """The socket has closed, or never opened, and the caller is still there."""
        if (call := self._call()) is None:
            return apology(self._worker)
        route = self._session.get(CallRouteRow, call.id)
        if route and route.transfer in (Transfer.ASKED, Transfer.RINGING):
            return self._dial_teacher(call, route)
        if call.status == CallStatus.COMPLETED and not (call.end_reason or "").startswith(
            _STREAM_FAULTS
        ):
            return self._end()
        route = transfers.route_of(self._session, call.id)
        if route.reconnections >= _MOST_RECONNECTIONS or not self._has_room():
            return self._give_up(call)
        route.reconnections += 1
        log.warning("reconnecting call %s, whose stream failed", self._sid)
        if call.started_at and call.status != CallStatus.RINGING:
            route.rejoined = Rejoined.RECONNECTED
            self._say("reconnecting")
        return self._rejoin(call)

    def screen_teacher(self) -> VoiceResponse:
        """Only a key press takes the call, so voicemail neither takes it nor hears a name."""
        if transfers.advance(self._session, self._sid, Transfer.PICKED_UP):
            action = self._url(f"teacher/{self._sid}/accept")
            gather = self._twiml.gather(num_digits=1, timeout=_KEY_WAIT_S, action=action)
            gather.say(_TO_THE_TEACHER, language=ENGLISH, loop=2)
        return self._end()

    def brief_teacher(self, key: str) -> VoiceResponse:
        """When this TwiML ends without a hang-up, the two are joined."""
        if key != ACCEPT_KEY:
            return self._end()
        if (route := transfers.advance(self._session, self._sid, Transfer.ACCEPTED)) is None:
            return self._end()
        self._twiml.say(route.summary, language=ENGLISH)
        return self._twiml

    def after_teacher(self, dial_status: str) -> VoiceResponse:
        call = self._call()
        route = self._session.get(CallRouteRow, call.id) if call else None
        if call is None or route is None:
            return self._end()
        if route.transfer == Transfer.OVER:  # Twilio has asked twice
            return self._rejoin(call) if call.status == CallStatus.RINGING else self._end()
        # Twilio reports voicemail as "completed" too.
        talked = dial_status in ("completed", "answered") and route.transfer != Transfer.PICKED_UP
        route.transfer = Transfer.OVER
        return self._end() if talked else self._back_to_lesson(call, route)

    def _seat(self, callback: CallbackRow) -> str | None:
        """Make its learner the one to greet. None if the call is not to go on."""
        learner = self._session.get_one(LearnerRow, callback.learner_id)
        if callback.outcome != Outcome.ANSWERED or learner.number_id != callback.number_id:
            return None
        callback.call_sid, learner.chosen_at = self._sid, self._now
        return self._session.get_one(NumberRow, callback.number_id).address

    def _dial_teacher(self, call: CallRow, route: CallRouteRow) -> VoiceResponse:
        phone = transfers.teachers_phone(self._session, call, self._settings, self._now)
        if phone is None:
            route.transfer = Transfer.OVER
            return self._back_to_lesson(call, route)
        route.transfer = Transfer.RINGING
        dial = self._twiml.dial(
            action=self._url("after-teacher"),
            caller_id=self._settings.twilio_phone_number,
            timeout=_TEACHER_RINGS_S,
            time_limit=60 * self._settings.max_call_minutes,
        )
        dial.number(phone, url=self._url(f"teacher/{self._sid}"))
        return self._twiml

    def _back_to_lesson(self, call: CallRow, route: CallRouteRow) -> VoiceResponse:
        route.rejoined = Rejoined.TRANSFER_FAILED
        return self._rejoin(call) if self._has_room() else self._give_up(call)

    def _rejoin(self, call: CallRow) -> VoiceResponse:
        """A new stream for the same call. The tutor resumes from the place that was saved."""
        call.status, call.awaiting = CallStatus.RINGING, None
        call.ended_at = call.end_reason = None
        return self._connect(None, Direction(call.direction))

    def _give_up(self, call: CallRow) -> VoiceResponse:
        if call.status != CallStatus.COMPLETED:
            reason = EndReason.SERVER_STOPPED if call.started_at else EndReason.NEVER_CONNECTED
            calls.end_call(self._session, call.id, reason, self._now)
        if call.direction == Direction.OUTBOUND and not call.started_at:
            return self._say_and_end("cannot_take")
        if call.started_at or self._has_room():
            return apology(self._worker, self._language)
        number = self._session.get(NumberRow, call.number_id) if call.number_id else None
        return self._turn_away(number.address if number else None)

    def _turn_away(self, address: str | None) -> VoiceResponse:
        log.warning("turned call %s away: starting, draining, or at DIGAME_MAX_CALLS", self._sid)
        if address and self._could_ring(address):
            action = self._url("call-back")
            gather = self._twiml.gather(num_digits=1, timeout=_KEY_WAIT_S, action=action)
            say(gather, self._language, "offer_call_back")
        return self._busy()

    def _could_ring(self, address: str) -> bool:
        session, settings, now = self._session, self._settings, self._now
        if limits.number_refusal(address, settings):
            return False
        learner = limits.learner_at(session, address)
        if learner is None and not self._verified:
            return False
        learner = learner or learners.enrol(
            session, address, None, likely_zone(address, settings.timezone), now
        )
        standing = standing_of(session, learner.id, settings, now)
        return requested_calls.may_ring_back(
            session, standing, settings, now, verified=self._verified
        )

    def _ring_back(self, address: str | None, asked: str) -> bool:
        return requested_calls.ring_back(
            self._session,
            address,
            self._sid,
            asked,
            self._settings,
            self._now,
            verified=self._verified,
        )

    def _connect(self, address: str | None, direction: Direction) -> VoiceResponse:
        token = calls.expect_call(self._session, self._sid, Channel.PHONE, address, self._now)
        if token is None or (call := self._call()) is None:
            log.warning("refused a second webhook for call %s, which has begun", self._sid)
            return self._end()
        call.direction, call.verified = direction, call.verified or self._verified
        connect = self._twiml.connect(action=self._url("after-stream"))
        # The URL cannot carry a query, and its signature is the same for every call.
        connect.stream(url=stream_url(self._origin, "/twilio/media")).parameter("token", token)
        return self._end()

    def _call(self) -> CallRow | None:
        call = calls.call_by_sid(self._session, self._sid)
        if call and call.learner_id:
            learner = self._session.get(LearnerRow, call.learner_id)
            self._language = language_of(learner, self._worker.services)
        elif call and call.number_id:
            known = learners.learners_on(self._session, call.number_id)
            self._language = language_of(next(iter(known), None), self._worker.services)
        return call if call and call.channel == Channel.PHONE else None

    def _has_room(self) -> bool:
        return workers.free_capacity(self._session, self._worker.as_row()) > 0

    def _url(self, path: str) -> str:
        return f"{self._origin}/twilio/{path}"

    def _say(self, key: str) -> None:
        say(self._twiml, self._language, key)

    def _say_and_end(self, key: str) -> VoiceResponse:
        self._say(key)
        return self._end()

    def _busy(self) -> VoiceResponse:
        say_notice(self._twiml, _courses_in(self._language, self._worker), "busy")
        return self._end()

    def _end(self) -> VoiceResponse:
        self._twiml.hangup()
        return self._twiml


def apology(worker: Worker, language: str | None = None) -> VoiceResponse:
    """It needs no database. If the caller's language is not known, it is said in each."""
    twiml = VoiceResponse()
    say_notice(twiml, _courses_in(language, worker), "trouble")
    twiml.hangup()
    return twiml


def _courses_in(language: str | None, worker: Worker) -> list[Course]:
    courses = one_per_language(worker.services.courses.values())
    return [each for each in courses if language in (None, each.learner_language)]
