"""Passes: cookies which show that a browser once gave a secret. Call these in `database.run`.

A pass is void once that secret changes. It is random, so trying passes tests no guess at a secret.
"""

import secrets
from datetime import datetime

from sqlmodel import Session, col, delete

from app.core.digest import digest
from app.storage.tables.sign_in import PassRow


def issue(session: Session, secret: str, now: datetime, expires_at: datetime) -> str:
    session.exec(delete(PassRow).where(col(PassRow.expires_at) <= now))
    cookie = secrets.token_urlsafe(32)
    session.add(PassRow(digest=_digest(cookie, secret), expires_at=expires_at))
    return cookie


def is_valid(session: Session, cookie: str, secret: str, now: datetime) -> bool:
    row = session.get(PassRow, _digest(cookie, secret))
    return row is not None and row.expires_at > now


def revoke(session: Session, cookie: str, secret: str) -> None:
    session.exec(delete(PassRow).filter_by(digest=_digest(cookie, secret)))


def _digest(cookie: str, secret: str) -> str:
    return digest(digest(cookie) + secret)
