"""`digame backup`, `digame restore` and `digame move-to-postgres`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from app.core.errors import UserError
from app.core.settings import Settings, load_settings

_Replace = Annotated[
    bool, typer.Option("--force", help="Replace data that is there. A copy is kept in DIGAME_HOME.")
]


def backup(
    file: Annotated[
        Path, typer.Argument(help="The file to write, or a folder for one named by the time.")
    ] = Path(),
    force: Annotated[bool, typer.Option("--force", help="Replace a file of that name.")] = False,
) -> None:
    """Copy the database to one file, and print its path. Safe while calls go on."""
    from app.privacy.backups import back_up

    if file.is_dir():
        file /= f"digame-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
    back_up(load_settings(), file, force=force)
    typer.echo(file)


def restore(
    file: Annotated[Path, typer.Argument(help="What `digame backup` wrote.")],
    force: _Replace = False,
) -> None:
    """Put a backup in the database's place. Stop the service first."""
    _restore(load_settings(), file, force)


def move_to_postgres(force: _Replace = False) -> None:
    """Copy all of SQLite's data to the PostgreSQL of DATABASE_URL. Stop the service first."""
    from app.storage.sqlite import FILE_NAME

    settings = load_settings()
    if settings.database_url is None:
        raise UserError("set DATABASE_URL to the PostgreSQL database that is to take the data")
    if not (file := settings.home / FILE_NAME).exists():
        raise UserError(f"there is no database at {file}; check DIGAME_HOME")
    _restore(settings, file, force)
    typer.echo(f"{file} is unchanged, and is not used while DATABASE_URL is set.", err=True)


def _restore(settings: Settings, file: Path, force: bool) -> None:
    from app.privacy.backups import restore

    restored = restore(settings, file, force=force)
    rows = restored.rows
    typer.echo(
        f"Copied to {restored.into}. Learners: {rows['learner']:,}; calls: {rows['call']:,}; "
        f"rows in all: {sum(rows.values()):,}.",
        err=True,
    )
    if restored.replaced:
        typer.echo(f"What was there before is kept in {restored.replaced}.", err=True)
