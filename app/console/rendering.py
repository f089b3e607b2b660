"""Templates, and how they spell times, numbers and people."""

import asyncio
import json
from datetime import date, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

import jinja2
import phonenumbers
from fastapi.responses import HTMLResponse

from app.numbers import e164
from app.storage.tables import LearnerRow
from curriculum.course import Lesson

_NO_PHONE = {"browser": "Browser phone", "chat": "Typed chat"}
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    lstrip_blocks=True,
)


async def render(template: str, status: int = 200, /, **context: Any) -> HTMLResponse:
    """In a thread, since a long transcript takes longer than a frame of a call's audio."""
    page = await asyncio.to_thread(lambda: _TEMPLATES.get_template(template).render(context))
    return HTMLResponse(page, status)


def name_of(learner: LearnerRow | None) -> str:
    return (learner.name or f"Caller {learner.id}") if learner else "Guest"


def phone(address: str) -> str:
    if not e164(address):
        return _NO_PHONE.get(address.partition(":")[0], address)
    number = phonenumbers.parse(address)
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.INTERNATIONAL)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def title_of(lesson: Lesson) -> str:
    """A lesson's title is written to be said in a sentence."""
    return lesson.title[:1].upper() + lesson.title[1:]


def short_day(day: date) -> str:
    return f"{day.day} {day:%b}"


def sentence(message: str) -> str:
    """An error's message, which is worded to follow "digame: ", as a page shows it."""
    return f"{message[:1].upper()}{message[1:].rstrip('.')}."


@cache
def _zones() -> list[str]:
    return sorted(zone for zone in available_timezones() if "/" in zone or zone == "UTC")


def _duration(length: timedelta) -> str:
    minutes, seconds = divmod(max(0, round(length.total_seconds())), 60)
    return f"{minutes}:{seconds:02}"


@jinja2.pass_context
def _day(context: jinja2.runtime.Context, moment: date) -> str:
    """A day by the calendar of the teacher who is looking."""
    now: datetime = context["now"]
    day = moment.astimezone(now.tzinfo).date() if isinstance(moment, datetime) else moment
    near = {-1: "Yesterday", 0: "Today", 1: "Tomorrow"}.get((day - now.date()).days)
    return near or short_day(day) + ("" if day.year == now.year else f" {day.year}")


@jinja2.pass_context
def _when(context: jinja2.runtime.Context, moment: datetime) -> str:
    zone: ZoneInfo = context["now"].tzinfo
    return f"{_day(context, moment)}, {moment.astimezone(zone):%H:%M}"


_TEMPLATES.globals["zones"] = _zones
_TEMPLATES.filters |= {
    "name": name_of,
    "lesson": title_of,
    "indented": lambda data: json.dumps(data, indent=2, ensure_ascii=False),
    "phone": phone,
    "counted": counted,
    "sentence": sentence,
    "pairs": lambda rows, key, label: [(getattr(r, key), getattr(r, label)) for r in rows],
    "duration": _duration,
    "day": _day,
    "when": _when,
    "percent": lambda share: "–" if share is None else f"{share:.0%}",
}
