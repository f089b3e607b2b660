"""Short-lived, single-use codes that sign a learner in. Call these in `database.run`."""

import re
import secrets
from datetime import datetime, timedelta

from sqlmodel import Session, col, delete, select, update

from app.core.digest import digest
from app.storage.tables.sign_in import SignInCodeRow
from app.storage.throttle import WINDOW, Guesser, Throttle, ThrottledError
from call_flows.contract.phone import CODE_MINUTES

# A code alone names its learner, so a guess may hit any live one. Guesses at a short code are
# therefore limited, from each source and from all together. A long code is too hard to guess to
# need a limit, and is issued while one is near, so a learner can always get a code that works.
_SHORT_DIGITS, _LONG_DIGITS = 8, 12
_LIFETIME = timedelta(minutes=CODE_MINUTES)
_MOST_CODES_AN_HOUR = 5
_THROTTLE = Throttle("a sign-in code", misses=10)
_MOST_MISSES = 2000  # within a lifetime


def issue(session: Session, learner_id: int, now: datetime) -> str | None:
    """Make a code that replaces the learner's last. None if they have had five within the hour."""
    session.exec(
        delete(SignInCodeRow).where(col(SignInCodeRow.issued_at) <= now - timedelta(hours=1))
    )
    recent = session.exec(select(SignInCodeRow).filter_by(learner_id=learner_id)).all()
    if len(recent) >= _MOST_CODES_AN_HOUR:
        return None
    for row in recent:
        row.digest = None
    digits = _LONG_DIGITS if _may_refuse_someone(session, now) else _SHORT_DIGITS
    while True:
        code = f"{secrets.randbelow(10**digits):0{digits}}"
        if not session.exec(select(SignInCodeRow).filter_by(digest=digest(code))).first():
            session.add(SignInCodeRow(learner_id=learner_id, digest=digest(code), issued_at=now))
            return code


def redeem(session: Session, typed: str, source: Guesser, now: datetime) -> int | None:
    """The learner whom the code signs in, or None.

    Spaces and dashes in the code are ignored. Raises ThrottledError, but never for a long code.
    """
    code = re.sub(r"[\s-]", "", typed)
    if is_short := len(code) != _LONG_DIGITS:
        _THROTTLE.check(session, source, now)
        if _THROTTLE.count(session, now - _LIFETIME) >= _MOST_MISSES:
            raise ThrottledError("there have been too many wrong codes; ask for a new one")
    used = session.exec(
        update(SignInCodeRow)
        .filter_by(digest=digest(code))
        .where(col(SignInCodeRow.issued_at) > now - _LIFETIME)
        .values(digest=None)
        .returning(col(SignInCodeRow.learner_id))
    )
    learner_id: int | None = used.scalar()
    if learner_id is None and is_short:
        _THROTTLE.miss(session, source, now)
    return learner_id


def _may_refuse_someone(session: Session, now: datetime) -> bool:
    recent = _THROTTLE.count(session, now - WINDOW)
    return recent >= _THROTTLE.misses or _THROTTLE.is_under_attack(session, now)
