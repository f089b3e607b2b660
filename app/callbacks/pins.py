"""A learner's optional PIN, which guards their record against a forged caller ID."""

import re
from datetime import datetime, timedelta

from pwdlib import PasswordHash
from pwdlib.hashers.argon2 import Argon2Hasher
from sqlmodel import Session

from app.callbacks.consent import plan_of
from app.errors import UserError
from app.storage.tables import MessageRow
from call_flows.phone.record import PIN_DIGITS

# A light setting, since it runs inside a call's transaction. No hash could hide four digits for
# long; it is the limit on misses that protects them.
_HASH = PasswordHash([Argon2Hasher(time_cost=1, memory_cost=8192, parallelism=1)])
_FREE_MISSES = 5
_FIRST_LOCK = timedelta(minutes=15)
_MOST_DOUBLINGS = 7


def set_pin(session: Session, learner_id: int, digits: str | None) -> None:
    """None removes it. Either way a lock is lifted."""
    if digits is not None and not re.fullmatch(rf"[0-9]{{{PIN_DIGITS}}}", digits):
        raise UserError(f"a PIN is {PIN_DIGITS} digits")
    plan = plan_of(session, learner_id)
    plan.pin_hash = _HASH.hash(digits) if digits else None
    plan.pin_misses, plan.pin_missed_at = 0, None


def pin_matches(session: Session, learner_id: int, digits: str, now: datetime) -> bool:
    """After five misses in a row, across calls, even the right PIN fails for a growing while."""
    plan = plan_of(session, learner_id)
    if plan.pin_hash is None:
        return True
    if plan.pin_missed_at and plan.pin_misses >= _FREE_MISSES:
        lock = _FIRST_LOCK * 2 ** min(plan.pin_misses - _FREE_MISSES, _MOST_DOUBLINGS)
        if now < plan.pin_missed_at + lock:
            return False
    if _HASH.verify(digits, plan.pin_hash):
        plan.pin_misses, plan.pin_matched_at = 0, now
        return True
    plan.pin_misses, plan.pin_missed_at = plan.pin_misses + 1, now
    if plan.pin_misses == _FREE_MISSES:
        text = f"The PIN was wrong {_FREE_MISSES} times and is locked for now. You can reset it."
        session.add(MessageRow(learner_id=learner_id, turn_id=None, at=now, kind="pin", text=text))
    return False
