"""Rendering a page, and how pages spell days, numbers and people."""

import asyncio
from datetime import date
from typing import Any

import phonenumbers
from fastapi.responses import HTMLResponse

from app.core.phone_numbers import e164
from app.storage.tables import LearnerRow
from curriculum.course import Lesson

_NO_PHONE = {"browser": "Browser phone", "chat": "Typed chat"}


async def render(template: str, status: int = 200, /, **context: Any) -> HTMLResponse:
    """In a thread, since a long transcript takes longer than a frame of a call's audio."""

    def page() -> str:
        from app.web.console.jinja import TEMPLATES

        return TEMPLATES.get_template(template).render(context)

    return HTMLResponse(await asyncio.to_thread(page), status)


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
