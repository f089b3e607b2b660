"""Learners' sessions on the browser phone, and their calls. Call these in `database.run`."""

import secrets
from datetime import datetime, timedelta

from sqlmodel import Session, col, delete, select

from app.core.digest import digest
from app.storage import calls, sign_in_codes
from app.storage.tables import Channel, LearnerRow, NumberRow
from app.storage.tables.sign_in import PhoneSessionRow, SignedInCallRow
from app.storage.throttle import Guesser

LIFE = timedelta(days=90)
_NONCE_BYTES = 24


def new_nonce() -> str:
    """A random text for one copy of the sign-in form."""
    return secrets.token_hex(_NONCE_BYTES)


def begin(session: Session, code: str, nonce: str, source: Guesser, now: datetime) -> str | None:
    """Redeem a sign-in code, and return the new session's secret or None. Raises ThrottledError.

    The same code with the same form's nonce gives the same session again. A browser that sends
    the form twice drops the first answer, and would otherwise have spent the code for nothing.
    """
    secret = digest(f"{nonce if len(nonce) == 2 * _NONCE_BYTES else new_nonce()}:{code}")
    if (learner_id := sign_in_codes.redeem(session, code, source, now)) is None:
        return secret if learner_of(session, secret, now) else None
    session.exec(delete(PhoneSessionRow).where(col(PhoneSessionRow.expires_at) <= now))
    session.add(
        PhoneSessionRow(
            learner_id=learner_id,
            number_id=session.get_one(LearnerRow, learner_id).number_id,
            digest=digest(secret),
            expires_at=now + LIFE,
        )
    )
    return secret


def end(session: Session, secret: str) -> None:
    session.exec(delete(PhoneSessionRow).filter_by(digest=digest(secret)))


def learner_of(session: Session, secret: str, now: datetime) -> LearnerRow | None:
    query = select(LearnerRow).where(
        PhoneSessionRow.digest == digest(secret),
        PhoneSessionRow.expires_at > now,
        PhoneSessionRow.learner_id == LearnerRow.id,
        PhoneSessionRow.number_id == LearnerRow.number_id,
    )
    return session.exec(query).first()


def expect_call(session: Session, sid: str, learner: LearnerRow, now: datetime) -> str | None:
    """Register a signed-in learner's browser call under their number. Returns its stream token."""
    address = session.get_one(NumberRow, learner.number_id).address
    token = calls.expect_call(session, sid, Channel.BROWSER, address, now)
    call = calls.call_by_sid(session, sid)
    assert call
    call.learner_id = learner.id
    session.add(SignedInCallRow(call_id=call.id))
    return token


def is_signed_in(session: Session, call_id: int) -> bool:
    return session.get(SignedInCallRow, call_id) is not None
