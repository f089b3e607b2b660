"""A learner's optional PIN, which guards their record against a forged caller ID."""

import re
from datetime import datetime, timedelta

from pwdlib import PasswordHash
from pwdlib.hashers.argon2 import Argon2Hasher
from sqlmodel import Session, delete, update

from app.core.errors import UserError
from app.outreach.consent import plan_of
from app.storage.tables import CallRow, MessageRow
from app.storage.tables.callbacks import PinMissesRow
from app.storage.tables.sign_in import PhoneSessionRow, SignInCodeRow
from call_flows.contract.effects import PinResult
from call_flows.contract.phone import PIN_DIGITS

# A light setting, since it runs inside a call's transaction. No hash could hide four digits for
# long; it is the limit on misses that protects them.
_HASH = PasswordHash([Argon2Hasher(time_cost=1, memory_cost=8192, parallelism=1)])
_FREE_MISSES = 5
_FIRST_LOCK = timedelta(minutes=15)
_MOST_DOUBLINGS = 7


def set_pin(session: Session, learner_id: int, digits: str | None) -> None:
    """Set the PIN, or remove it with None. Either way a lock is lifted.

    A new PIN signs the learner's browsers out, since whoever it is to keep out may have one.
    """
    if digits is not None and not re.fullmatch(rf"[0-9]{{{PIN_DIGITS}}}", digits):
        raise UserError(f"a PIN is {PIN_DIGITS} digits")
    plan_of(session, learner_id).pin_hash = _HASH.hash(digits) if digits else None
    session.exec(delete(PinMissesRow).filter_by(learner_id=learner_id))
    if digits:
        session.exec(delete(PhoneSessionRow).filter_by(learner_id=learner_id))
        session.exec(update(SignInCodeRow).filter_by(learner_id=learner_id).values(digest=None))


def check_pin(session: Session, call_id: int, digits: str, now: datetime) -> PinResult:
    """Check the PIN of the learner on this call, and verify the call if it is right.

    After five misses in a row, across calls, no digits are looked at for a growing while.
    """
    call = session.get_one(CallRow, call_id)
    assert call.learner_id
    row = session.get(PinMissesRow, (call.learner_id, call.verified)) or PinMissesRow(
        learner_id=call.learner_id, verified=call.verified, misses=0, last_at=now
    )
    if row.misses >= _FREE_MISSES:
        lock = _FIRST_LOCK * 2 ** min(row.misses - _FREE_MISSES, _MOST_DOUBLINGS)
        if now < row.last_at + lock:
            return PinResult.LOCKED
    pin_hash = plan_of(session, call.learner_id).pin_hash
    if pin_hash and _HASH.verify(digits, pin_hash):
        call.verified = True
        session.exec(delete(PinMissesRow).filter_by(learner_id=call.learner_id))
        return PinResult.RIGHT
    row.misses, row.last_at = row.misses + 1, now
    session.add(row)
    if row.misses == _FREE_MISSES:
        text = f"The PIN was wrong {_FREE_MISSES} times and is locked for now. You can reset it."
        session.add(MessageRow(learner_id=call.learner_id, at=now, kind="pin", text=text))
    return PinResult.WRONG
