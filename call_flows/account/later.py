"""One call at a time that the learner names: "call me in an hour"."""

from datetime import UTC, date, datetime, timedelta
from functools import partial

from call_flows.account import plan, zones
from call_flows.account.asking import Agreement, Keying, YesOrNo
from call_flows.contract.phone import CallRequested
from call_flows.contract.phrasing import Phrases
from call_flows.core import closing
from call_flows.core.commands import Request
from call_flows.core.turn import Then, Turn
from curriculum import times

_SOONEST = timedelta(minutes=1)  # time to hang up


def ask_for(turn: Turn, request: Request) -> None:
    if not turn.state.phone.can_call_later:
        turn.remark("cannot_call_later")
        turn.log("refuse a call", "the limits on calls do not allow it")
        return
    day = times.day_named(request.said, turn.course.codes, plan.local_now(turn).date())
    turn.open(when := When(day=day))
    turn.log("arrange a call", "the learner asked")
    if named := when.meaning(turn, request.said):
        named(turn)


class When(Keying):
    day: date | None = None

    def ask(self, turn: Turn) -> None:
        turn.say("later_when")
        turn.say("time_keys")

    def meaning(self, turn: Turn, text: str) -> Then | None:
        if (delay := times.length_of_time(text, turn.course.codes)) is not None:
            return partial(self._after, delay, text)
        if times.times_of_day(text, turn.course.codes):
            return partial(self._by_the_clock, text)
        return None

    def _after(self, delay: timedelta, said: str, turn: Turn) -> None:
        now = plan.local_now(turn)
        # In UTC, where an hour is an hour on the night that the clocks change too.
        at = (now.astimezone(UTC) + max(delay, _SOONEST)).astimezone(now.tzinfo)
        turn.close()
        if self._first_allowed(turn, [at]):
            turn.open(ShallICall(at=at, said=said))

    def _by_the_clock(self, said: str, turn: Turn) -> None:
        turn.close()
        if turn.state.is_gated:  # the zone is not for an unknown caller to change
            self._propose(said, turn)
        else:
            zones.settle(turn, partial(self._propose, said))

    def _propose(self, said: str, turn: Turn) -> None:
        now, codes = plan.local_now(turn), turn.course.codes
        day = times.day_named(said, codes, now.date()) or self.day
        moments = [
            datetime.combine(each, at, now.tzinfo)
            for each in ([day] if day else [now.date(), now.date() + timedelta(1)])
            for at in times.times_of_day(said, codes)
        ]
        if at := self._first_allowed(turn, moments):
            turn.open(ShallICall(at=at, said=said))

    def _first_allowed(self, turn: Turn, moments: list[datetime]) -> datetime | None:
        """The first moment at which we may ring. If there is none, say why and ask again."""
        today = plan.local_now(turn).date()
        near = [at for at in moments if at > turn.now and (at.date() - today).days <= 1]
        if allowed := [at for at in near if plan.may_ring_at(turn, at.time())]:
            return allowed[0]
        if near:
            plan.say_hours(turn)
        else:
            turn.remark("later_too_far")
        turn.open(When())
        return None


class ShallICall(YesOrNo):
    is_consent = True
    at: datetime
    said: str

    def question(self, turn: Turn) -> Phrases:
        return _line(turn, "later_confirm", self.at)

    def meaning(self, turn: Turn, text: str) -> Then | None:
        return self._when(turn).meaning(turn, text)

    def agreed(self, turn: Turn, answer: Agreement) -> None:
        _arrange(turn, self.at, self.said)

    def declined(self, turn: Turn) -> None:
        turn.open(self._when(turn))

    def _when(self, turn: Turn) -> When:
        return When(day=times.day_named(self.said, turn.course.codes, plan.local_now(turn).date()))


def _arrange(turn: Turn, at: datetime, said: str) -> None:
    plan.change(turn, CallRequested(at, said))
    turn.add(_line(turn, "later_agreed", at))
    closing.hang_up(turn, "the learner asked to be called later", "bye")


def _line(turn: Turn, key: str, at: datetime) -> Phrases:
    day = "today" if at.date() == plan.local_now(turn).date() else "tomorrow"
    return turn.line(f"{key}_{day}", time=plan.spoken(turn, at.time()))
