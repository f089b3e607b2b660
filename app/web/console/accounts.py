"""Teachers' accounts: passwords, sessions, and the first administrator."""

import secrets
import unicodedata
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from sqlmodel import Session, col, delete, select

from app.core.digest import digest
from app.core.errors import UserError
from app.learning.scope import Scope
from app.storage import passes
from app.storage.database import Database
from app.storage.tables.console import (
    SetupLinkRow,
    TeacherRow,
    TeacherSessionRow,
)
from app.storage.throttle import Guesser, Throttle, ThrottledError, misses_near
from app.web.console import passwords

SESSION_LIFE = timedelta(hours=12)
PASS_LIFE = timedelta(days=400)  # the most that browsers allow
_SETUP_LINK_LIFE = timedelta(days=1)
_SHORTEST_PASSWORD, _LONGEST_PASSWORD = 10, 200
_LONGEST_USERNAME = 100


@dataclass(frozen=True, slots=True)
class Guess:
    """One attempt to sign in with a password."""

    username: str
    password: str = field(repr=False)
    source: Guesser
    pass_cookie: str = field(repr=False)  # empty unless the browser has signed in before


async def hash_password(password: str) -> str:
    if not _SHORTEST_PASSWORD <= len(password) <= _LONGEST_PASSWORD:
        raise UserError(
            f"a password needs {_SHORTEST_PASSWORD} to {_LONGEST_PASSWORD} characters; "
            "a few unrelated words do well"
        )
    return await passwords.hashed(password)


async def authenticate(database: Database, guess: Guess, now: datetime) -> TeacherRow | None:
    """Return the teacher if the password is theirs, or None. May raise ThrottledError."""
    teacher, source, suspicion = await database.run(_count_guess, guess, now)
    try:
        if not await passwords.matches(
            guess.password, teacher.password_hash if teacher else None, suspicion
        ):
            return None
    except TimeoutError:
        raise ThrottledError("too many people are signing in; try again in a minute") from None
    await database.run(_throttle(guess.username).forgive, source)
    return teacher


def renew_pass(session: Session, teacher_id: int, old_cookie: str, now: datetime) -> str:
    password_hash = session.get_one(TeacherRow, teacher_id).password_hash
    passes.revoke(session, old_cookie, password_hash)
    return passes.issue(session, password_hash, now, now + PASS_LIFE)


def teacher_named(session: Session, username: str) -> TeacherRow | None:
    return session.exec(select(TeacherRow).filter_by(username=normal_name(username))).first()


def add_teacher(
    session: Session, scope: Scope, username: str, password_hash: str, timezone: str
) -> TeacherRow:
    if not (0 < len(username.strip()) <= _LONGEST_USERNAME and username.isprintable()):
        raise UserError(f"give a name or email address of up to {_LONGEST_USERNAME} characters")
    if teacher_named(session, username):
        raise UserError("a teacher already signs in with that name; choose another")
    teacher = TeacherRow(
        username=normal_name(username),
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
    """Set a password, sign the teacher out everywhere, and clear their wrong guesses."""
    teacher.password_hash = password_hash
    session.exec(delete(TeacherSessionRow).filter_by(teacher_id=teacher.id))
    _throttle(teacher.username).forgive(session)
    scope.log(session, f"Set a new password for {teacher.username}")


def remove_teacher(session: Session, scope: Scope, teacher: TeacherRow) -> None:
    """Close an account, which signs it out. Its classes stay, with no teacher."""
    session.delete(teacher)
    scope.log(session, f"Removed the account {teacher.username}")


def begin_session(session: Session, teacher_id: int, now: datetime) -> str:
    """Start a session and return its token, for the cookie. Only a hash of it is stored."""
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


def _count_guess(
    session: Session, guess: Guess, now: datetime
) -> tuple[TeacherRow | None, Guesser, int]:
    """Count a guess, and return the teacher, the guess's source and how suspect that source is.

    It counts as a miss before it is checked, so sending many guesses at once gains nothing.
    """
    teacher, source = teacher_named(session, guess.username), guess.source
    if teacher and passes.is_valid(session, guess.pass_cookie, teacher.password_hash, now):
        source, suspicion = Guesser(guess.pass_cookie, guess.pass_cookie, is_known=True), 0
    else:
        suspicion = 1 + misses_near(session, source, now)
    _throttle(guess.username).miss(session, source, now)
    return teacher, source, suspicion


def _throttle(username: str) -> Throttle:
    return Throttle(f"the password of {normal_name(username)}")


def normal_name(username: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", username).casefold().split())
