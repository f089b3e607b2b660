"""Teachers' accounts: passwords, sessions, the throttle on guesses, and the first administrator."""

import asyncio
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

from pwdlib import PasswordHash
from sqlmodel import Session, col, delete, func, select

from app.console.scope import Scope
from app.digest import digest
from app.errors import UserError
from app.storage.database import Database
from app.storage.tables.console import (
    SetupLinkRow,
    SignInAttemptRow,
    TeacherRow,
    TeacherSessionRow,
)

SESSION_LIFE = timedelta(hours=12)
_SETUP_LINK_LIFE = timedelta(days=1)
_SHORTEST_PASSWORD, _LONGEST_PASSWORD = 10, 200
_LONGEST_USERNAME = 100
_GUESSING_WINDOW, _GUESSES_AT_ONE_NAME = timedelta(minutes=10), 5
# Behind a proxy every request comes from one address, so the second limit is on all together.
_GUESSES_A_MINUTE = 60

_ARGON2 = PasswordHash.recommended()
# A hash takes 64 MiB and a core. One at a time leaves the rest of the machine to the calls.
_HASHING = ThreadPoolExecutor(1, "passwords")


class ThrottledError(UserError):
    pass


async def hash_password(password: str) -> str:
    if not _SHORTEST_PASSWORD <= len(password) <= _LONGEST_PASSWORD:
        raise UserError(
            f"a password needs {_SHORTEST_PASSWORD} to {_LONGEST_PASSWORD} characters; "
            "a few unrelated words do well"
        )
    return await _hash(password)


async def authenticate(
    database: Database, username: str, password: str, now: datetime
) -> TeacherRow | None:
    """The teacher, if the password is theirs. An unknown name takes as long as a known one."""
    username = _normal(username)
    teacher = await database.run(_count_guess, username, now)
    if teacher is None:
        await _hash(password)
        return None
    if not await asyncio.get_running_loop().run_in_executor(
        _HASHING, _ARGON2.verify, _as_bytes(password), teacher.password_hash
    ):
        return None
    await database.run(_forgive, username)
    return teacher


def teacher_named(session: Session, username: str) -> TeacherRow | None:
    return session.exec(select(TeacherRow).filter_by(username=_normal(username))).first()


def add_teacher(
    session: Session, scope: Scope, username: str, password_hash: str, timezone: str
) -> TeacherRow:
    if not (0 < len(username.strip()) <= _LONGEST_USERNAME and username.isprintable()):
        raise UserError(f"give a name or email address of up to {_LONGEST_USERNAME} characters")
    if teacher_named(session, username):
        raise UserError("a teacher already signs in with that name; choose another")
    teacher = TeacherRow(
        username=_normal(username),
        name=username.partition("@")[0].strip() or username,
        password_hash=password_hash,
        timezone=timezone,
        created_at=scope.now,
    )
    session.add(teacher)
    session.flush()
    scope.log(session, f"Added the account {teacher.username}")
    return teacher


def set_password(session: Session, scope: Scope, teacher: TeacherRow, password_hash: str) -> None:
    """Signs them out everywhere, and lets them try again at once."""
    teacher.password_hash = password_hash
    session.exec(delete(TeacherSessionRow).filter_by(teacher_id=teacher.id))
    _forgive(session, teacher.username)
    scope.log(session, f"Set a new password for {teacher.username}")


def begin_session(session: Session, teacher_id: int, now: datetime) -> str:
    """The token for the cookie, of which only a hash is kept."""
    session.exec(delete(TeacherSessionRow).where(col(TeacherSessionRow.expires_at) <= now))
    token, expiry = secrets.token_urlsafe(32), now + SESSION_LIFE
    session.add(
        TeacherSessionRow(token_hash=digest(token), teacher_id=teacher_id, expires_at=expiry)
    )
    return token


def teacher_of(session: Session, token: str, now: datetime) -> TeacherRow | None:
    row = session.get(TeacherSessionRow, digest(token))
    return session.get(TeacherRow, row.teacher_id) if row and row.expires_at > now else None


def end_session(session: Session, token: str) -> None:
    session.exec(delete(TeacherSessionRow).filter_by(token_hash=digest(token)))


def has_administrator(session: Session) -> bool:
    return session.exec(select(TeacherRow.id).filter_by(is_admin=True)).first() is not None


def new_setup_path(session: Session, now: datetime) -> str | None:
    """The path of a one-time link that creates the administrator. None if there is one already."""
    if has_administrator(session):
        return None
    session.exec(delete(SetupLinkRow).where(col(SetupLinkRow.expires_at) <= now))
    token = secrets.token_urlsafe(32)
    session.add(SetupLinkRow(token_hash=digest(token), expires_at=now + _SETUP_LINK_LIFE))
    return f"/admin/setup/{token}"


def opens_setup(session: Session, token: str, now: datetime) -> bool:
    link = session.get(SetupLinkRow, digest(token))
    return link is not None and link.expires_at > now and not has_administrator(session)


def make_administrator(session: Session, scope: Scope, teacher: TeacherRow) -> None:
    teacher.is_admin = True
    session.exec(delete(SetupLinkRow))
    scope.log(session, f"Made {teacher.username} an administrator")


def _count_guess(session: Session, username: str, now: datetime) -> TeacherRow | None:
    """A guess is counted before it is checked, so that many at once gain nothing."""
    at = col(SignInAttemptRow.at)
    session.exec(delete(SignInAttemptRow).where(at <= now - _GUESSING_WINDOW))
    guesses = select(func.count()).select_from(SignInAttemptRow)
    if (
        session.exec(guesses.filter_by(username_hash=digest(username))).one()
        >= _GUESSES_AT_ONE_NAME
        or session.exec(guesses.where(at > now - timedelta(minutes=1))).one() >= _GUESSES_A_MINUTE
    ):
        raise ThrottledError("there have been too many wrong passwords; try again in ten minutes")
    session.add(SignInAttemptRow(username_hash=digest(username), at=now))
    return teacher_named(session, username)


def _forgive(session: Session, username: str) -> None:
    session.exec(delete(SignInAttemptRow).filter_by(username_hash=digest(username)))


async def _hash(password: str) -> str:
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_HASHING, _ARGON2.hash, _as_bytes(password))


def _as_bytes(password: str) -> bytes:
    """Keyboards differ in whether they send ñ as one character or two."""
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


def _normal(username: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", username).casefold().split())
