"""Verifying a caller: showing that they hold the phone whose number they call from.

Anyone can forge a caller ID. An unverified caller still gets their lesson, but whatever is private
or hard to undo, and any consent to be rung, waits for a code that we text or for our ring-back.
"""

from dataclasses import dataclass, replace
from functools import partial

from call_flows import bookends
from call_flows.contract.effects import CheckCode, RingBack, TextCode
from call_flows.contract.events import Pressed, Silent, Spoke
from call_flows.contract.phone import CODE_DIGITS, MOST_TRIES
from call_flows.contract.phrasing import Phrases, transcribed
from call_flows.contract.replies import Awaiting, Failure
from call_flows.phone.asking import Answer, Keying, Then, YesOrNo, request_in
from call_flows.state import Action, Request
from call_flows.turn import Turn
from curriculum import times

_TEXT_ARRIVES_MS = 25_000
# A list of what is allowed, so that a new kind of request is protected until it is added here.
_OPEN_TO_ANY_CALLER = {
    *(Action.REPEAT, Action.SLOWER, Action.FASTER, Action.PACE, Action.WAIT, Action.RESUME),
    *(Action.HINT, Action.SUGGEST, Action.MORE, Action.SKIP, Action.DONT_KNOW, Action.DISPUTE),
    *(Action.YES, Action.NO, Action.LEAVE, Action.GOODBYE, Action.WHO_ARE_YOU, Action.PROGRESS),
    *(Action.MENU, Action.SETTINGS, Action.SPEAKING, Action.PHONE, Action.TEACHER, Action.MESSAGE),
    *(Action.LESSON, Action.NEXT_LESSON, Action.LESSONS, Action.REVIEW, Action.COURSE),
    *(Action.QUIZ, Action.QUIZZES, Action.QUIZ_TOPICS, Action.PRACTICE_QUIZ, Action.WEAK_QUIZ),
    *(Action.RECENT_QUIZ, Action.ROLE_PLAY, Action.SCENES, Action.TALK, Action.SOUNDS),
    *(Action.COACH, Action.PLACEMENT, Action.SET_LEVEL, Action.FRUSTRATED, Action.TOO_EASY),
    *(Action.QUESTION, Action.MEANING, Action.TRANSLATION, Action.LEARNER, Action.HOUSEMATE),
    *(Action.STOP_CALLS, Action.PAUSE_CALLS, Action.LIMIT_CALLS),
}
_MAY_BE_TURNED_OFF = {Action.TEXTS, Action.WEEKENDS}


def is_needed(turn: Turn, request: Request) -> bool:
    """Whether the request must wait until the caller is verified. Fewer calls never have to."""
    turns_off = request.action in _MAY_BE_TURNED_OFF and request.subject == "off"
    has_no_notes = request.action is Action.NOTES and not turn.context.notes
    is_open = request.action in _OPEN_TO_ANY_CALLER or turns_off or has_no_notes
    return not (turn.state.phone.verified or is_open)


def is_possible(turn: Turn) -> bool:
    phone = turn.state.phone
    return phone.verified or phone.can_text_code or phone.can_ring_back


def require(turn: Turn, then: Then, wanted: Action) -> None:
    """Do `then` now if the caller is verified, and otherwise once they have keyed a texted code."""
    phone = turn.state.phone
    if phone.verified:
        then(turn)
        return
    turn.log("verify the caller", f"a caller ID is no proof, and they asked for: {wanted}")
    if is_possible(turn):
        turn.remark("verify_first")
    if phone.can_text_code:
        turn.begin(_OfferText(then=then, wanted=wanted))
    else:
        _offer_ring_back(turn, wanted)


def _offer_ring_back(turn: Turn, wanted: Action) -> None:
    phone = turn.state.phone
    if phone.can_ring_back:
        turn.begin(_OfferRingBack(wanted=wanted))
    else:
        turn.remark("verify_stopped" if phone.is_stopped else "verify_impossible")


@dataclass(frozen=True, kw_only=True)
class _OfferText(YesOrNo):
    is_consent = True
    then: Then
    wanted: Action

    def question(self, turn: Turn) -> Phrases:
        return turn.line("verify_by_text")

    def agreed(self, turn: Turn, answer: Answer) -> None:
        entry = _EnterCode(then=self.then, wanted=self.wanted)
        turn.run(TextCode(transcribed(turn.line("verify_text"))), partial(_texted, entry))

    def declined(self, turn: Turn) -> None:
        if turn.state.phone.can_ring_back:
            _offer_ring_back(turn, self.wanted)
        else:
            turn.remark("okay")


@dataclass(frozen=True, kw_only=True)
class _EnterCode(Keying):
    is_secret = True
    length = CODE_DIGITS
    then: Then
    wanted: Action
    misses: int = 0

    def ask(self, turn: Turn) -> None:
        turn.say("verify_enter")

    def awaiting(self, turn: Turn) -> Awaiting:
        usual = super().awaiting(turn)
        return usual if self.digits else replace(usual, think_ms=_TEXT_ARRIVES_MS)

    def meaning(self, turn: Turn, text: str) -> Then | None:
        digits = times.digits_in(text, turn.course.codes)
        return (lambda turn: self._check(turn, digits)) if len(digits) == CODE_DIGITS else None

    def react(self, turn: Turn, event: Spoke | Pressed | Silent) -> bool:
        if self.digits or not self._has_no_code(turn, event):
            return super().react(turn, event)
        turn.end_interlude()
        turn.log("offer a ring-back", "the text did not come")
        _offer_ring_back(turn, self.wanted)
        return True

    def _has_no_code(self, turn: Turn, event: Spoke | Pressed | Silent) -> bool:
        match event:
            case Pressed(key):
                return key == "*"
            case Spoke() if request := request_in(turn, event):
                return request.action in (Action.NO, Action.DONT_KNOW)
        return isinstance(event, Silent) and turn.state.silences > 0

    def _check(self, turn: Turn, digits: str) -> None:
        turn.run(CheckCode(digits), _checked)
        turn.log("check the code", "it was entered")


def _texted(entry: _EnterCode, turn: Turn, result: bool | None) -> None:
    if result:
        turn.begin(entry)
    else:
        turn.state.phone = replace(turn.state.phone, can_text_code=False)
        turn.remark("cannot_text")
        _offer_ring_back(turn, entry.wanted)


def _checked(turn: Turn, result: bool | None) -> None:
    entry = turn.interlude
    assert isinstance(entry, _EnterCode)
    if result:
        turn.end_interlude()
        turn.state.phone = replace(turn.state.phone, verified=True)
        turn.remark("verify_done")
        entry.then(turn)
    elif result is None:
        turn.failure = Failure.TOOL
        entry.failed(turn, "try_later")
    else:
        turn.remark("verify_wrong")
        turn.interlude = replace(entry, misses=entry.misses + 1)
        if entry.misses + 1 >= MOST_TRIES:
            entry.give_up(turn)


@dataclass(frozen=True, kw_only=True)
class _OfferRingBack(YesOrNo):
    is_consent = True
    wanted: Action

    def question(self, turn: Turn) -> Phrases:
        return turn.line("verify_by_ring")

    def agreed(self, turn: Turn, answer: Answer) -> None:
        offers_daily_call = self.wanted is Action.DAILY_CALL
        turn.run(RingBack(offers_daily_call), partial(_booked, offers_daily_call))


def _booked(offers_daily_call: bool, turn: Turn, result: bool | None) -> None:
    if result:
        turn.say("verify_ringing")
        if not offers_daily_call:
            turn.say("verify_ask_again")
        bookends.hang_up(turn, "we will ring back to verify the caller", "bye")
    else:
        turn.state.phone = replace(turn.state.phone, can_ring_back=False)
        turn.remark("verify_impossible")
