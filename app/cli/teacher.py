"""`digame teacher`: the accounts that sign in at /admin."""

import asyncio
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.common import as_operator
from app.core.errors import UserError
from app.core.settings import Settings, load_settings

if TYPE_CHECKING:
    from sqlmodel import Session

    from app.learning.scope import Scope

commands = typer.Typer(no_args_is_help=True, help="The accounts that sign in at /admin.")

Username = Annotated[str, typer.Argument(help="The name or email address they sign in with.")]


@commands.command()
def add(
    username: Username,
    admin: Annotated[bool, typer.Option("--admin", help="Let them see every class.")] = False,
) -> None:
    """Add a teacher, or reset their password. Asks for the password, or reads it from a pipe."""
    from app.web.console import accounts

    settings = load_settings()
    password_hash = asyncio.run(accounts.hash_password(_read_password()))

    def work(session: "Session", scope: "Scope") -> str:
        if teacher := accounts.teacher_named(session, username):
            accounts.set_password(session, scope, teacher, password_hash)
            outcome = f"{teacher.username} has a new password, and is signed out everywhere."
        else:
            zone = str(settings.timezone)
            teacher = accounts.add_teacher(session, scope, username, password_hash, zone)
            outcome = f"{teacher.username} can now sign in at /admin."
        if admin and not teacher.is_admin:
            accounts.make_administrator(session, scope, teacher)
        return outcome

    typer.echo(_transact(settings, work), err=True)


@commands.command(name="list")
def list_teachers() -> None:
    """Show who can sign in."""
    from sqlmodel import select

    from app.storage.tables.console import TeacherRow

    def work(session: "Session", _: "Scope") -> str:
        rows = session.exec(select(TeacherRow).order_by(TeacherRow.username))
        return "".join(f"{row.username}{' (administrator)' * row.is_admin}\n" for row in rows)

    typer.echo(_transact(load_settings(), work), nl=False)


@commands.command()
def remove(username: Username) -> None:
    """Close an account. Its classes stay, for an administrator to hand on."""
    from app.web.console import accounts

    def work(session: "Session", scope: "Scope") -> str:
        if (teacher := accounts.teacher_named(session, username)) is None:
            raise UserError(f"there is no teacher {username!r}; see `digame teacher list`")
        accounts.remove_teacher(session, scope, teacher)
        return f"{teacher.username} can no longer sign in."

    typer.echo(_transact(load_settings(), work), err=True)


def _read_password() -> str:
    if sys.stdin.isatty():
        return str(typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True))
    try:
        return sys.stdin.buffer.readline().decode("utf-8-sig").rstrip("\r\n")
    except UnicodeDecodeError:
        raise UserError("the password is not UTF-8 text; send it as UTF-8") from None


def _transact(settings: Settings, work: Callable[["Session", "Scope"], str]) -> str:
    with as_operator(settings) as (database, scope):
        return asyncio.run(database.run(work, scope))
