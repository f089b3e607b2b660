"""The templates' environment, with the filters that spell days and times."""

import json
from datetime import date, datetime, timedelta
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

import jinja2

from app.web.console.formatting import (
    counted,
    course_name,
    name_of,
    phone,
    sentence,
    short_day,
    title_of,
)
from app.web.console.setting_names import in_plain_words
from curriculum.course import PATTERN_PREFIX

TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    lstrip_blocks=True,
)


@cache
def _zones() -> list[str]:
    return sorted(zone for zone in available_timezones() if "/" in zone or zone == "UTC")


def _duration(length: timedelta) -> str:
    minutes, seconds = divmod(max(0, round(length.total_seconds())), 60)
    return f"{minutes}:{seconds:02}"


@jinja2.pass_context
def _day(context: jinja2.runtime.Context, moment: date) -> str:
    """Format a day, such as "Today" or "3 May", in the signed-in teacher's time zone."""
    now: datetime = context["now"]
    day = moment.astimezone(now.tzinfo).date() if isinstance(moment, datetime) else moment
    if context.get("is_for_print"):  # where "Today" would soon be wrong
        return f"{short_day(day)} {day.year}"
    near = {-1: "Yesterday", 0: "Today", 1: "Tomorrow"}.get((day - now.date()).days)
    return near or short_day(day) + ("" if day.year == now.year else f" {day.year}")


@jinja2.pass_context
def _when(context: jinja2.runtime.Context, moment: datetime) -> str:
    zone: ZoneInfo = context["now"].tzinfo
    return f"{_day(context, moment)}, {moment.astimezone(zone):%H:%M}"


TEMPLATES.globals["zones"] = _zones
TEMPLATES.tests["pattern"] = lambda item_id: item_id.startswith(PATTERN_PREFIX)
TEMPLATES.filters |= {
    "name": name_of,
    "lesson": title_of,
    "course": course_name,
    "indented": lambda data: json.dumps(data, indent=2, ensure_ascii=False),
    "phone": phone,
    "counted": counted,
    "sentence": sentence,
    "plainly": in_plain_words,
    "pairs": lambda rows, key, label: [(getattr(r, key), getattr(r, label)) for r in rows],
    "duration": _duration,
    "day": _day,
    "when": _when,
    "percent": lambda share: "–" if share is None else f"{share:.0%}",
}
