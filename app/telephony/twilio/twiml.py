"""Renders routing's decisions as TwiML."""

from typing import assert_never

from twilio.twiml.voice_response import Gather, VoiceResponse

from app.core.messages import first_translated
from app.core.settings import Settings
from app.outreach.notices import worded
from app.telephony import decisions
from app.telephony.twilio.signature import stream_url
from call_flows.contract.phrasing import notice
from curriculum.wording import load_wording

_LOCALES = {
    locale.partition("-")[0]: locale
    for locale in (
        *("ca-ES", "da-DK", "de-DE", "en-US", "es-MX", "fi-FI", "fr-FR", "it-IT", "ja-JP"),
        *("ko-KR", "nb-NO", "nl-NL", "pl-PL", "pt-BR", "ru-RU", "sv-SE", "zh-CN"),
    )
}
_ENGLISH = _LOCALES["en"]


def render(
    decision: decisions.Decision, settings: Settings, origin: str, sid: str
) -> VoiceResponse:
    """The TwiML for a decision about call `sid`, whose further webhooks go to `origin`."""
    twiml, here = VoiceResponse(), f"{origin}/twilio"

    def gather(path: str) -> Gather:
        return twiml.gather(num_digits=1, timeout=decisions.KEY_WAIT_S, action=f"{here}/{path}")

    for step in decision:
        match step:
            case decisions.SayNotice(language, key):
                _say_notice(twiml, language, key)
            case decisions.SayCourseLine():
                _say_course_line(twiml, step)
            case decisions.OfferCallBack(language):
                _say_notice(gather("call-back"), language, "offer_call_back")
            case decisions.Connect(token):
                # The URL cannot carry a query, and its signature is the same for every call.
                connect = twiml.connect(action=f"{here}/after-stream")
                connect.stream(url=stream_url(origin, "/twilio/media")).parameter("token", token)
            case decisions.DialTeacher(phone):
                twiml.dial(
                    action=f"{here}/after-teacher",
                    caller_id=settings.twilio_phone_number,
                    timeout=decisions.TEACHER_RINGS_S,
                    time_limit=60 * settings.max_call_minutes,
                ).number(phone, url=f"{here}/teacher/{sid}")
            case decisions.TellTeacher(text, wants_key=True):
                gather(f"teacher/{sid}/accept").say(text, language=_ENGLISH, loop=2)
            case decisions.TellTeacher(text):
                twiml.say(text, language=_ENGLISH)
            case decisions.Reject():
                twiml.reject(reason="busy")
            case decisions.HangUp():
                twiml.hangup()
            case _:
                assert_never(step)
    return twiml


def _say_notice(verb: VoiceResponse | Gather, language: str, key: str) -> None:
    """Say a notice, in English if it has not been put into that language."""
    code = first_translated(language) if language in _LOCALES else "en"
    verb.say(worded(code, key), language=_LOCALES[code])


def _say_course_line(twiml: VoiceResponse, step: decisions.SayCourseLine) -> None:
    """Say a line of each course's wording, or the English one where Twilio has no voice for it."""
    locales, key = {}, step.key
    for course in step.courses:
        if locale := _LOCALES.get(course.wording.language_of(key)):
            locales[notice(course, key).text] = locale
        else:
            locales[load_wording("en").lines[key][0]] = _ENGLISH
    for text, locale in locales.items():
        twiml.say(text, language=locale)
