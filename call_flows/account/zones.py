"""Settling the learner's time zone. People know what their clock says, so that is what is asked."""

from collections.abc import Iterable
from datetime import datetime, time, timedelta
from functools import partial
from zoneinfo import ZoneInfo

from call_flows.account import plan
from call_flows.account.asking import Agreement, Keying, YesOrNo
from call_flows.contract.phone import ZoneChosen
from call_flows.contract.phrasing import Phrases
from call_flows.core.commands import Request
from call_flows.core.turn import Then, Turn
from curriculum import times

_CLOCKS_DIFFER_BY = timedelta(minutes=14)  # people round; zones are 15 minutes apart or more
# For someone who has moved and kept their number: a large city for each way of keeping time.
_ELSEWHERE = """
    America/New_York America/Chicago America/Denver America/Los_Angeles America/Phoenix
    America/Anchorage America/Halifax America/St_Johns America/Mexico_City America/Bogota
    America/Puerto_Rico America/Santiago America/Sao_Paulo Pacific/Honolulu Pacific/Auckland
    Europe/London Europe/Madrid Europe/Athens Europe/Moscow Atlantic/Azores Africa/Accra
    Africa/Lagos Africa/Johannesburg Asia/Tehran Asia/Dubai Asia/Karachi Asia/Kolkata
    Asia/Kathmandu Asia/Dhaka Asia/Bangkok Asia/Shanghai Asia/Tokyo Australia/Perth
    Australia/Darwin Australia/Adelaide Australia/Brisbane Australia/Sydney
"""


def settle(turn: Turn, then: Then) -> None:
    """Run `then`, after asking for the zone if the number leaves it in doubt."""
    phone = turn.state.phone
    if phone.zone_confirmed or len(_distinct(turn, (_current(turn), *phone.zones))) == 1:
        then(turn)
    else:
        turn.open(IsItThisTime(then=then))
        turn.log("confirm the time zone", "the number may be in several")


def change(turn: Turn, _: Request) -> None:
    turn.open(WhatTimeIsIt(then=lambda turn: turn.remark("zone_set")))
    turn.log("ask for the time zone", "the learner asked")


class IsItThisTime(YesOrNo):
    then: Then

    def question(self, turn: Turn) -> Phrases:
        return turn.line("zone_is_it", time=plan.spoken(turn, plan.local_now(turn).time()))

    def meaning(self, turn: Turn, text: str) -> Then | None:
        return WhatTimeIsIt(then=self.then).meaning(turn, text)

    def agreed(self, turn: Turn, answer: Agreement) -> None:
        _choose(turn, _showing(turn, (plan.local_now(turn).time(),)), self.then)

    def declined(self, turn: Turn) -> None:
        turn.open(WhatTimeIsIt(then=self.then))


class WhatTimeIsIt(Keying):
    then: Then

    def ask(self, turn: Turn) -> None:
        turn.say("zone_what_time")
        turn.say("time_keys")

    def meaning(self, turn: Turn, text: str) -> Then | None:
        zones = _showing(turn, times.times_of_day(text, turn.course.codes))
        return partial(self._found, zones) if zones else None

    def _found(self, zones: tuple[str, ...], turn: Turn) -> None:
        turn.close()
        _choose(turn, zones, self.then)


class IsItThisCity(YesOrNo):
    """Tells apart zones that agree today, as Denver and Phoenix do only in winter."""

    zones: tuple[str, ...]
    then: Then

    def question(self, turn: Turn) -> Phrases:
        return turn.line("zone_city", name=self.zones[0].rpartition("/")[2].replace("_", " "))

    def agreed(self, turn: Turn, answer: Agreement) -> None:
        _choose(turn, self.zones[:1], self.then)

    def declined(self, turn: Turn) -> None:
        _choose(turn, self.zones[1:], self.then)


def _choose(turn: Turn, zones: tuple[str, ...], then: Then) -> None:
    if len(zones) > 1:
        turn.open(IsItThisCity(zones=zones, then=then))
        return
    plan.change(turn, ZoneChosen(zones[0]))
    turn.state.zone = ZoneInfo(zones[0])
    turn.log("set the time zone", f"the learner's clock shows {zones[0]}")
    then(turn)


def _showing(turn: Turn, readings: tuple[time, ...]) -> tuple[str, ...]:
    """The likeliest zones whose clocks show one of these times."""
    current, elsewhere = _current(turn), _ELSEWHERE.split()
    nearby = [zone for zone in elsewhere if zone.split("/")[0] == current.split("/")[0]]
    for zones in ((current, *turn.state.phone.zones), nearby, elsewhere):
        shown = [zone for zone in zones if any(_shows(turn.now, zone, at) for at in readings)]
        if shown:
            return _distinct(turn, shown)
    return ()


def _shows(now: datetime, zone: str, at: time) -> bool:
    local = now.astimezone(ZoneInfo(zone))
    ahead = (local - local.replace(hour=at.hour, minute=at.minute)) % timedelta(days=1)
    return min(ahead, timedelta(days=1) - ahead) <= _CLOCKS_DIFFER_BY


def _distinct(turn: Turn, zones: Iterable[str]) -> tuple[str, ...]:
    """One of each set of zones whose clocks agree for the year to come."""
    year = [turn.now + timedelta(weeks=week) for week in range(52)]
    first: dict[object, str] = {}
    for zone in zones:
        first.setdefault(tuple(day.astimezone(ZoneInfo(zone)).utcoffset() for day in year), zone)
    return tuple(first.values())


def _current(turn: Turn) -> str:
    return str(plan.local_now(turn).tzinfo)
