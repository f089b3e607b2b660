"""What Twilio says or texts for us, where there is no tutor on the line.

The texts keep to the GSM-7 alphabet, which has é and ñ but no á, í, ó or ú: hence "Digame".
"""

from collections.abc import Mapping

from app.services import Services
from app.storage.tables import LearnerRow

_ENGLISH = {
    # Spoken
    "offer_call_back": "All my lines are busy just now. To have me call you back, press 1.",
    "will_call_back": "Thank you. I will call you as soon as I can. Goodbye.",
    "cannot_take": "This is Dígame, an automated tutor. Sorry, I can't talk now after all.",
    "not_enrolled": "This line is for enrolled learners. Please ask your teacher to add you.",
    "no_minutes": "That is all the time we have for today. Please call again tomorrow.",
    "reconnecting": "Sorry, I lost you. One moment.",
    # Texted
    "stopped": "Digame: no more calls or texts. Text START to undo this.",
    "held": (
        "Digame: your calls are on hold. Text START to keep them, or STOP to end them. "
        "Your teacher will see your text."
    ),
    "restarted": "Digame: calls and texts are allowed again. Text STOP to end them.",
    "help": (
        "Digame, an AI language tutor: ring {number}. Text CALL to be rung back, or STOP to end "
        "calls and texts. Msg & data rates may apply."
    ),
    "cannot_ring": "Digame: sorry, I can't ring you now. You can call {number}.",
    "passed_on": "Digame: your teacher will see that. Text CALL to be rung back, or STOP to end.",
    "recap": "Digame: you practised {words}. Next review: {when}. STOP to end.",
    "today": "today",
    "tomorrow": "tomorrow",
    "later": "in {days} days",
}
_SPANISH = {
    "offer_call_back": "Ahora tengo todas las líneas ocupadas. Si quieres que te llame, pulsa 1.",
    "will_call_back": "Gracias. Te llamaré en cuanto pueda. Adiós.",
    "cannot_take": "Soy Dígame, un tutor automático. Perdón, al final no puedo hablar ahora.",
    "not_enrolled": "Esta línea es para alumnos inscritos. Pide a tu profesor que te inscriba.",
    "no_minutes": "Se acabó el tiempo por hoy. Vuelve a llamar mañana, por favor.",
    "reconnecting": "Perdón, se cortó. Un momento.",
    "stopped": "Digame: ya no te llamaremos ni escribiremos. Escribe START para deshacerlo.",
    "held": (
        "Digame: tus llamadas quedan en espera. Escribe START para seguir con ellas, o ALTO para "
        "pararlas. Le paso tu mensaje a tu profesor."
    ),
    "restarted": "Digame: podemos volver a llamarte y escribirte. Escribe ALTO para parar.",
    "help": (
        "Digame, tutor de idiomas con IA: llama al {number}. Escribe LLAMAR y te llamamos, o ALTO "
        "para parar llamadas y mensajes. Puede tener coste."
    ),
    "cannot_ring": "Digame: lo siento, ahora no puedo llamarte. Puedes llamar al {number}.",
    "passed_on": "Digame: se lo paso a tu profesor. Escribe LLAMAR para hablar, o ALTO para parar.",
    "recap": "Digame: practicaste {words}. Siguiente repaso: {when}. ALTO para parar.",
    "today": "hoy",
    "tomorrow": "mañana",
    "later": "el {day.day}/{day.month}",
}
NOTICES: Mapping[str, Mapping[str, str]] = {"en": _ENGLISH, "es": _SPANISH}


def worded(language: str, key: str, **slots: object) -> str:
    return NOTICES.get(language, _ENGLISH)[key].format(**slots)


def language_of(learner: LearnerRow | None, services: Services) -> str:
    """The one that they already speak."""
    course = services.courses.get(learner.progress.get("course", "")) if learner else None
    return (course or services.default_course).learner_language
