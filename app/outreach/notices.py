"""Fixed messages that are said or texted when there is no tutor on the line."""

from sqlmodel import Session

from app.core.messages import N_, gettext_in
from app.services import Services
from app.storage.tables import LearnerRow

SPOKEN = {
    "offer_call_back": N_("All my lines are busy just now. To have me call you back, press 1."),
    "will_call_back": N_("Thank you. I will call you as soon as I can. Goodbye."),
    "cannot_take": N_("This is Dígame, an automated tutor. Sorry, I can't talk now after all."),
    "not_enrolled": N_("This line is for enrolled learners. Please ask your teacher to add you."),
    "no_minutes": N_("That is all the time we have for today. Please call again tomorrow."),
    "reconnecting": N_("Sorry, I lost you. One moment."),
}
# These keep to the GSM-7 alphabet, which has é and ñ but no á, í, ó or ú, and so write "Digame".
TEXTED = {
    "stopped": N_("Digame: no more calls or texts. Text START to undo this."),
    "held": N_(
        "Digame: your calls are on hold. Text START to keep them, or STOP to end them. "
        "Your teacher will see your text."
    ),
    "restarted": N_("Digame: calls and texts are allowed again. Text STOP to end them."),
    "help": N_(
        "Digame, an AI language tutor: ring {number}. Text CALL to be rung back, or STOP to end "
        "calls and texts. Msg & data rates may apply."
    ),
    "cannot_ring": N_("Digame: sorry, I can't ring you now. You can call {number}."),
    "passed_on": N_(
        "Digame: your teacher will see that. Text CALL to be rung back, or STOP to end."
    ),
}


def worded(language: str, key: str, **slots: object) -> str:
    return gettext_in(language)((SPOKEN | TEXTED)[key]).format(**slots)


def language_of(session: Session, learner: LearnerRow | None, services: Services) -> str:
    """The learner's own language, in which notices to them are written. None is a stranger."""
    return services.class_courses.studied_by(session, learner).learner_language
