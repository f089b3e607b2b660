"""Short-lived, single-use codes that sign a learner in. Call these in `database.run`."""

import re
import secrets
from datetime import datetime, timedelta

from sqlmodel import Session, col, delete, select, update

from app.digest import digest
from app.storage.tables.sign_in import SignInCodeRow, SignInMissRow
from call_flows.phone.sign_in import CODE_MINUTES

# A code alone names its learner, so a guess may hit any live one. Hence eight digits, and a limit
# on the misses of all sources together.
CODE_DIGITS = 8
_LIFETIME = timedelta(minutes=CODE_MINUTES)
_MOST_CODES_AN_HOUR = 5
_MOST_MISSES_FROM_A_SOURCE = 5  # within a lifetime, like the next
_MOST_MISSES = 500


class TooManyMissesError(Exception):
    """No code is looked at, right or wrong, until the earlier misses are ten minutes old."""


def issue(session: Session, learner_id: int, now: datetime) -> str | None:
    """New digits, in place of the learner's last. None if they have had five within the hour."""
    session.exec(
        delete(SignInCodeRow).where(col(SignInCodeRow.issued_at) <= now - timedelta(hours=1))
    )
    recent = session.exec(select(SignInCodeRow).filter_by(learner_id=learner_id)).all()
    if len(recent) >= _MOST_CODES_AN_HOUR:
        return None
    for row in recent:
        row.digest = None
    while True:
        code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        if not session.exec(select(SignInCodeRow).filter_by(digest=digest(code))).first():
            session.add(SignInCodeRow(learner_id=learner_id, digest=digest(code), issued_at=now))
            return code


def redeem(session: Session, typed: str, source: str, now: datetime) -> int | None:
    """The learner whom the code signs in, or None. `source` is the client's address.

    Spaces and dashes in the code are ignored. Raises `TooManyMissesError`.
    """
    session.exec(delete(SignInMissRow).where(col(SignInMissRow.at) <= now - _LIFETIME))
    misses = session.exec(select(SignInMissRow.source)).all()
    if len(misses) >= _MOST_MISSES or misses.count(digest(source)) >= _MOST_MISSES_FROM_A_SOURCE:
        raise TooManyMissesError
    used = session.exec(
        update(SignInCodeRow)
        .filter_by(digest=digest(re.sub(r"[\s-]", "", typed)))
        .where(col(SignInCodeRow.issued_at) > now - _LIFETIME)
        .values(digest=None)
        .returning(col(SignInCodeRow.learner_id))
    )
    learner_id: int | None = used.scalar()
    if learner_id is None:
        session.add(SignInMissRow(source=digest(source), at=now))
    return learner_id
