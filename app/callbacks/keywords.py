"""Texts that we receive: STOP, START, HELP and CALL in English and Spanish, and anything else."""

import re
import unicodedata
from enum import Enum, auto

from sqlmodel import Session

from app.callbacks import asking, consent, guards, texts
from app.callbacks.notices import language_of, worded
from app.school import School
from app.storage.learners import number_at
from app.storage.tables import LearnerRow, MessageRow, NumberRow
from app.storage.tables.callbacks import How

_LONGEST_TEXT = 1600  # Twilio's own limit


class Keyword(Enum):
    STOP = auto()
    START = auto()
    YES = auto()  # lifts Twilio's block on texts, but is too weak a word to bring calls back
    HELP = auto()
    CALL = auto()


# A wish to stop counts anywhere in a text. The others must be the whole of it, so that no
# sentence with "call me" in it can make a phone ring.
_PATTERNS = [
    (
        Keyword.STOP,
        "en",
        r"^(stop|stopall|cancel|end|revoke|quit|opt ?out)( all| it| this| now)?$|^stop\b"
        r"|\b(unsubscribe|wrong number|leave me alone|remove me|take me off|opt me out)\b"
        r"|\b(stop|quit|cancel|end|no more|don ?t|do not|never)( \w+){0,3}"
        r" (call|ring|phon|text|messag|contact)",
    ),
    (
        Keyword.STOP,
        "es",
        r"^(alto|parar|para|pare|paren|basta|baja|cancelar|detener|fin|salir|terminar)( ya| todo)?$"
        r"|\b(de baja|numero equivocado)\b"
        r"|\b(no|deja|deje|dejen|dejad|para|pare|paren|basta) (me |mas |de |quiero (\w+ ){0,2})"
        r"(vuelv\w+ a )?(llam|escrib|mand|envi|mensaj|molest)|\bno llam(e|es|en|ar)\b",
    ),
    (Keyword.START, "en", r"^(start|unstop)$"),
    (Keyword.START, "es", r"^(alta|iniciar|empezar|comenzar|reanudar|continuar)$"),
    (Keyword.YES, "en", r"^yes$"),
    (Keyword.HELP, "en", r"^(help|info)$"),
    (Keyword.HELP, "es", r"^(ayuda|informacion)$"),
    (Keyword.CALL, "en", r"^(can you |could you )?(call|ring)( me)?( ?back)?( now)?$"),
    (Keyword.CALL, "es", r"^(llamar|llama|llamame|llameme|llamenme|llamada)( ahora| ya)?$"),
]


def read_keyword(body: str) -> tuple[Keyword, str] | None:
    """The keyword and its language, whatever the case, accents, punctuation and politeness."""
    letters = unicodedata.normalize("NFKD", body[:_LONGEST_TEXT].casefold())
    words = re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c)))
    bare = re.sub(
        r"\b(please|pls|plz|thanks|thank you|por favor|porfa|gracias)\b", "", " ".join(words)
    )
    bare = " ".join(bare.split())
    found = ((word, language) for word, language, pattern in _PATTERNS if re.search(pattern, bare))
    return next(found, None)


def receive(session: Session, sid: str, address: str, body: str, school: School) -> str | None:
    """Act on a text, once for each sid. Returns the reply, if there is to be one."""
    key, now = f"reply:{sid}", school.now()
    if texts.is_claimed(session, key):
        return None
    number, learner = number_at(session, address), guards.learner_at(session, address)
    keyword, language = read_keyword(body) or (None, language_of(learner, school))
    was_blocked = texts.is_blocked(session, number.id)
    notice = _obey(session, keyword, sid, number, learner, body[:_LONGEST_TEXT].strip(), school)
    # A phone that has said STOP is told so once, and after that only what it asks to know.
    is_silenced = was_blocked and keyword not in (Keyword.START, Keyword.HELP)
    reply = ""
    if notice and not is_silenced and not guards.number_refusal(address, school.settings):
        reply = worded(language, notice, number=school.settings.twilio_phone_number)
    return reply if texts.claim(session, key, number.id, None, reply, now) else None


def _obey(
    session: Session,
    keyword: Keyword | None,
    sid: str,
    number: NumberRow,
    learner: LearnerRow | None,
    body: str,
    school: School,
) -> str | None:
    now = school.now()
    statement = consent.Statement(now, "the phone", How.TEXT, answer=body)
    match keyword:
        case Keyword.STOP:
            consent.stop_by_text(session, number.id, statement)
            return "stopped"
        case Keyword.START:
            consent.restart_by_text(session, number.id, statement)
            return "restarted"
        case Keyword.YES if texts.is_blocked(session, number.id):
            consent.unblock_texts(session, number.id)
            return None
        case Keyword.HELP:
            return "help"
        case Keyword.CALL:
            rings = asking.ring_back(
                session, number.address, sid, "a text", school.settings, now, verified=True
            )
            return None if rings else "cannot_ring"
    if learner is None or not body:
        return None
    session.add(MessageRow(learner_id=learner.id, turn_id=None, at=now, kind="text", text=body))
    return "passed_on"
