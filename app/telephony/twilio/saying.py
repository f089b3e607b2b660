"""TwiML's <Say>, with the locale that Twilio needs to choose a voice."""

from collections.abc import Iterable
from typing import Literal

from twilio.twiml.voice_response import Gather, VoiceResponse

from app.outreach.notices import notices, worded
from call_flows.contract.phrasing import notice
from curriculum.course import Course
from curriculum.wording import load_wording

_LOCALES = {
    locale.partition("-")[0]: locale
    for locale in (
        *("ca-ES", "da-DK", "de-DE", "en-US", "es-MX", "fi-FI", "fr-FR", "it-IT", "ja-JP"),
        *("ko-KR", "nb-NO", "nl-NL", "pl-PL", "pt-BR", "ru-RU", "sv-SE", "zh-CN"),
    )
}
ENGLISH = _LOCALES["en"]


def say(verb: VoiceResponse | Gather, language: str, key: str) -> None:
    """Say a notice, in English if it has not been put into that language."""
    code = language if notices(language).lines and language in _LOCALES else "en"
    verb.say(worded(code, key), language=_LOCALES[code])


def say_notice(
    twiml: VoiceResponse, courses: Iterable[Course], key: Literal["trouble", "busy"]
) -> None:
    """Say a line of each course's wording, or the English one where Twilio has no voice for it."""
    locales = {}
    for course in courses:
        if locale := _LOCALES.get(course.wording.language_of(key)):
            locales[notice(course, key).text] = locale
        else:
            locales[load_wording("en").lines[key][0]] = ENGLISH
    for text, locale in locales.items():
        twiml.say(text, language=locale)
