"""Formats names, numbers and days for the console's pages."""

from datetime import date

import phonenumbers
from babel import Locale

from app.core.phone_numbers import e164
from app.storage.tables import LearnerRow
from app.web.console.setting_names import in_plain_words
from curriculum.course import Course, Lesson

_NO_PHONE = {"browser": "Browser phone", "chat": "Typed chat"}


def name_of(learner: LearnerRow | None) -> str:
    return (learner.name or f"Caller {learner.id}") if learner else "Guest"


def phone(address: str) -> str:
    if not e164(address):
        return _NO_PHONE.get(address.partition(":")[0], address)
    number = phonenumbers.parse(address)
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.INTERNATIONAL)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def course_name(course: Course) -> str:
    """A course as the console names it, such as "English, for Spanish speakers"."""
    names = Locale("en").languages
    taught = names.get(course.id, course.title) if course.id == course.language else course.title
    name = f"{taught}, for {names.get(course.learner_language, course.learner_language)} speakers"
    return f"{name} (a sample)" if course.sample else name


def title_of(lesson: Lesson) -> str:
    """A lesson's title with a capital letter. Courses write it as it is said in a sentence."""
    return lesson.title[:1].upper() + lesson.title[1:]


def short_day(day: date) -> str:
    return f"{day.day} {day:%b}"


def sentence(message: str) -> str:
    """Turn an error's message into a sentence for a teacher, with a capital and a full stop."""
    message = in_plain_words(message)
    return f"{message[:1].upper()}{message[1:].rstrip('.')}."
