"""The daily review call: the offer, the time, the consent, and changes to it."""

from dataclasses import replace
from datetime import date, time
from functools import partial

from call_flows.account import plan, stopping, texts, verification, zones
from call_flows.account.asking import Afterwards, Agreement, Keying, YesOrNo
from call_flows.contract.events import Pressed, Silent, Spoke
from call_flows.contract.phone import (
    AgreedToCalls,
    CallsOffered,
    CallsPaused,
    CallsResumed,
    CallTimeChanged,
    WeekendsChosen,
)
from call_flows.contract.phrasing import Phrases
from call_flows.core.commands import Request
from call_flows.core.turn import Then, Turn
from call_flows.understanding import menus
from curriculum import times

_ITEMS_THAT_MAKE_A_LESSON = 3
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_LONGEST_PAUSE_DAYS = 366  # a longer one lasts until the learner asks


def offer_before(turn: Turn, then: Then) -> None:
    """Offer a daily call if the first lesson has just ended, and then run `then`."""
    phone = turn.state.phone
    practised = sum(work.visits > 0 for work in turn.state.work.values())
    is_due = phone.can_ring and not (phone.offered or phone.daily_call or phone.purpose)
    if not is_due or not verification.is_possible(turn) or practised < _ITEMS_THAT_MAKE_A_LESSON:
        then(turn)
        return
    plan.change(turn, CallsOffered())
    turn.open(Afterwards(then))
    turn.open(Offer())
    turn.log("offer a daily call", "the first lesson is over")


def set_up(turn: Turn, request: Request) -> None:
    """Arrange the daily call or change its time, which the request may already name."""
    if not turn.state.phone.offered:
        plan.change(turn, CallsOffered())
    turn.open(picking := PickTime())
    turn.log("ask for the time of the daily call", "the learner asked")
    if named := picking.meaning(turn, request.said):
        named(turn)


def describe(turn: Turn) -> None:
    daily = turn.state.phone.daily_call
    if daily is None:
        turn.say("calls_none")
    elif daily.paused or turn.state.phone.is_held:
        turn.say("calls_are_paused")
    else:
        turn.say(
            "calls_daily" if daily.weekends else "calls_weekdays", time=plan.spoken(turn, daily.at)
        )


def choose_weekends(turn: Turn, request: Request) -> None:
    weekends = request.subject == "on"
    plan.change(turn, WeekendsChosen(weekends))
    turn.remark("weekends_on" if weekends else "weekends_off")
    turn.log("change the daily call", f"the learner wants {'' if weekends else 'no '}weekend calls")


def pause(turn: Turn, request: Request) -> None:
    """Pause the daily call. If an end is named, hold the calls and confirm it first."""
    if resumes_on := _end_of_pause(turn, request.said):
        turn.open(ShallIPause(resumes_on=resumes_on, began_hold=stopping.hold(turn)))
        turn.log("confirm the pause", "its end may have been misheard")
        return
    turn.remark("paused")
    plan.change(turn, CallsPaused(None))
    turn.log("pause the daily call", "the learner asked")


def limit(turn: Turn, _: Request) -> None:
    """For "don't call me before five": hold the calls until a better time is chosen."""
    stopping.hold(turn)
    turn.log("hold the calls", "the learner wants none at some times")
    turn.remark("calls_held" if turn.state.phone.is_held else "calls_none")
    if turn.state.phone.daily_call and not (turn.state.is_gated or turn.state.signed_off):
        turn.open(PickTime())


def resume(turn: Turn, _: Request) -> None:
    plan.change(turn, CallsResumed())
    turn.remark("okay")
    describe(turn)
    turn.log("resume the daily call", "the learner asked")


class _TakesATime(YesOrNo):
    """A yes-or-no question that also takes a time of day, as the time that is wanted."""

    def meaning(self, turn: Turn, text: str) -> Then | None:
        return _time_in(turn, text)


class Offer(_TakesATime):
    asks = "calls_offer"

    def react(self, turn: Turn, event: Spoke | Pressed | Silent) -> bool:
        if not isinstance(event, Silent):
            return super().react(turn, event)
        turn.close()
        turn.log("drop the offer", "it was met with silence")
        return True

    def agreed(self, turn: Turn, answer: Agreement) -> None:
        verification.require(turn, partial(set_up, request=Request("daily_call")), "daily_call")

    def declined(self, turn: Turn) -> None:
        turn.remark("calls_declined")
        turn.log("carry on", "the learner wants no daily call")


class PickTime(Keying):
    def ask(self, turn: Turn) -> None:
        turn.say("calls_what_time")
        turn.say("time_keys")

    def meaning(self, turn: Turn, text: str) -> Then | None:
        return _time_in(turn, text)


class MorningOrEvening(YesOrNo):
    morning: time
    evening: time

    def question(self, turn: Turn) -> Phrases:
        return turn.line("time_do_you_mean", time=plan.spoken(turn, self.evening))

    def meaning(self, turn: Turn, text: str) -> Then | None:
        meant = times.times_of_day(
            f"{self.morning.hour}:{self.morning:%M} {text}", turn.course.codes
        )
        return partial(_take, meant) if len(meant) == 1 else _time_in(turn, text)

    def agreed(self, turn: Turn, answer: Agreement) -> None:
        _propose(self.evening, turn)

    def declined(self, turn: Turn) -> None:
        _propose(self.morning, turn)


class Consent(_TakesATime):
    is_consent = True
    at: time

    def question(self, turn: Turn) -> Phrases:
        return turn.line("calls_consent", time=plan.spoken(turn, self.at))

    def agreed(self, turn: Turn, answer: Agreement) -> None:
        plan.change(turn, AgreedToCalls(self.at, self.words(turn), answer.given, answer.said))
        turn.remark("calls_agreed")
        turn.log("record consent", "the learner agreed to a daily call")
        texts.offer(turn)

    def declined(self, turn: Turn) -> None:
        Offer().declined(turn)


class NewTime(_TakesATime):
    at: time

    def question(self, turn: Turn) -> Phrases:
        return turn.line("calls_new_time", time=plan.spoken(turn, self.at))

    def agreed(self, turn: Turn, answer: Agreement) -> None:
        plan.change(turn, CallTimeChanged(self.at))
        phone = turn.state.phone
        if phone.is_held or (phone.daily_call and phone.daily_call.paused):
            plan.change(turn, CallsResumed())  # they have just said yes to being called
        describe(turn)
        turn.log("change the daily call", "the learner confirmed the new time")

    def declined(self, turn: Turn) -> None:
        turn.open(PickTime())


class ShallIPause(stopping.AskedOnHold):
    resumes_on: date

    def question(self, turn: Turn) -> Phrases:
        if (days := self._days(turn)) == 1:
            return turn.line("pause_confirm_today")
        weekday = menus.words(turn, _WEEKDAYS[self.resumes_on.weekday()])[0]
        return turn.line("pause_confirm", count=days, name=weekday)

    def meaning(self, turn: Turn, text: str) -> Then | None:
        """Take another end for the pause, in place of a yes or no."""
        other = _end_of_pause(turn, text)
        if other is None or other == self.resumes_on:
            return None
        return lambda turn: turn.open(replace(self, resumes_on=other))

    def agreed(self, turn: Turn, answer: Agreement) -> None:
        plan.change(turn, CallsPaused(self.resumes_on))
        self.lift_hold(turn)
        days = self._days(turn)
        turn.remark("paused_today" if days == 1 else "paused_for", count=days)
        turn.log("pause the daily call", "the learner confirmed its end")

    def _days(self, turn: Turn) -> int:
        return (self.resumes_on - plan.local_now(turn).date()).days


def _end_of_pause(turn: Turn, said: str) -> date | None:
    today = plan.local_now(turn).date()
    end = times.end_of_pause(said, turn.course.codes, today)
    return end if end and (end - today).days <= _LONGEST_PAUSE_DAYS else None


def _time_in(turn: Turn, text: str) -> Then | None:
    readings = times.times_of_day(text, turn.course.codes)
    return partial(_take, readings) if readings else None


def _take(readings: tuple[time, ...], turn: Turn) -> None:
    """Close the question that these readings of one time answer, and ask the next."""
    failures = turn.state.failures
    turn.close()
    match [at for at in readings if plan.may_ring_at(turn, at)]:
        case [at]:
            _propose(at, turn)
        case [morning, evening]:
            turn.open(MorningOrEvening(morning=morning, evening=evening))
        case _:
            plan.say_hours(turn)
            turn.open(again := PickTime())
            turn.state.failures = failures
            again.failed(turn, None)


def _propose(at: time, turn: Turn) -> None:
    question = NewTime(at=at) if turn.state.phone.daily_call else Consent(at=at)
    ask = partial(zones.settle, then=lambda turn: turn.open(question))
    verification.require(turn, ask, "daily_call")
    turn.log("confirm the time", "it may have been misheard")
