"""The card of keys and phrases that teachers print for their learners."""

from fastapi import Response

from app.web.console.visit import PageRouter, TheVisit
from curriculum.datafile import Data
from curriculum.language import language
from curriculum.language_files import file_reader, languages_with

router = PageRouter()

_KEYS = {
    "repeat": "1",
    "slower": "2",
    "hint": "3",
    "skip": "4",
    "yes": "5",
    "stop_calling": "9",
    "teacher": "0",
    "menu": "*",
    "done": "#",
}


class KeyCard(Data):
    call: str
    advice: str
    caption: str
    columns: tuple[str, str, str]
    # What each intent does. The phrases come from `language.yaml`, so that the card names only
    # what the tutor listens for.
    rows: dict[str, str]


_key_card = file_reader("key_card", KeyCard)


@router.get("/card")
async def key_card(visit: TheVisit, course: str = "") -> Response:
    services = visit.services
    chosen = services.courses.get(course, services.default_course)
    own = chosen.learner_language if chosen.learner_language in languages_with("key_card") else "en"
    tongues = [language(code) for code in (chosen.learner_language, chosen.language)]
    rows = [
        (
            _KEYS.get(intent, ""),
            purpose,
            [each.intents[intent].say[:1] if intent in each.intents else () for each in tongues],
        )
        for intent, purpose in _key_card(own).rows.items()
    ]
    return await visit.page(
        "key_card.html",
        course=chosen,
        courses=services.courses.values(),
        card=_key_card(own),
        card_language=own,
        rows=rows,
        number=services.settings.twilio_phone_number,
    )
