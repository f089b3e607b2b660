"""The card of keys and phrases that teachers print for their learners."""

from fastapi import Response

from app.web.console.visit import TheVisit, page_router
from curriculum.language import language

router = page_router()

# Key, intent, and what it does in each language that a course may explain in. The phrases come
# from the language files, so the card names only what the tutor listens for.
_ROWS = (
    ("1", "repeat", "Hear it again", "Oírlo otra vez"),
    ("2", "slower", "Hear it slowly", "Oírlo más despacio"),
    ("3", "hint", "Get a hint", "Pedir una pista"),
    ("4", "skip", "Skip this one", "Saltar esta pregunta"),
    ("5", "yes", "Yes, go on", "Sí, seguir"),
    ("9", "stop_calling", "Never be called again", "No recibir más llamadas"),
    ("0", "teacher", "Reach your teacher", "Hablar con tu profesor"),
    ("*", "menu", "Hear the menu", "Oír el menú"),
    ("#", "", "I have finished speaking", "He terminado de hablar"),
    ("", "wait", "Take time to think", "Pedir tiempo para pensar"),
    ("", "dont_know", "Hear the answer", "Oír la respuesta"),
    ("", "meaning_of_that", "Ask for a meaning", "Preguntar qué significa"),
    ("", "i_was_right", "Dispute a grade", "Discutir una corrección"),
    ("", "review", "Review your words", "Repasar tus palabras"),
    ("", "quiz", "Take a quiz", "Hacer una prueba"),
    ("", "role_play", "Play a scene", "Representar una escena"),
    ("", "progress", "Hear your progress", "Oír tu progreso"),
    ("", "goodbye", "End the call", "Terminar la llamada"),
)


@router.get("/card")
async def key_card(visit: TheVisit, course: str = "") -> Response:
    services = visit.services
    chosen = services.courses.get(course, services.default_course)
    in_spanish = chosen.learner_language == "es"
    tongues = [language(code) for code in (chosen.learner_language, chosen.language)]
    rows = [
        (
            key,
            spanish if in_spanish else english,
            [each.intents[intent].say[:1] if intent in each.intents else () for each in tongues],
        )
        for key, intent, english, spanish in _ROWS
    ]
    return await visit.page(
        "key_card.html",
        course=chosen,
        courses=services.courses.values(),
        in_spanish=in_spanish,
        rows=rows,
        number=services.settings.twilio_phone_number,
    )
