"""`digame demo`: the console, filled with a simulated class."""

import asyncio
import secrets
import tempfile
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from app.cli.common import progress_bar
from app.core.errors import UserError
from app.core.settings import Settings, load_settings

_FOLDER = platformdirs.user_data_path("digame-demo")
_MARKER = "simulated.txt"
_SHARED_SETTINGS = {"cache", "models", "render_ahead", "timezone"}


def demo(
    folder: Annotated[
        Path, typer.Option(help="Where its data goes. Delete it to begin again.")
    ] = _FOLDER,
    learners: Annotated[int, typer.Option(min=1, max=60)] = 10,
    weeks: Annotated[int, typer.Option(min=1, max=12)] = 4,
    serve: Annotated[bool, typer.Option(help="Show it, on this machine only.")] = True,
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
) -> None:
    """Fill a separate folder with a simulated class, and show it in the teachers' console."""
    from app.demo.term import USERNAME, set_password
    from app.runtime.server import run_server

    # No key and no database of the real service is used, so nobody can be rung or billed.
    shared = load_settings().model_dump(include=_SHARED_SETTINGS)
    settings = Settings.model_construct(**shared, home=folder)
    if not (folder / _MARKER).exists():
        _fill(settings, learners, weeks)
    password = secrets.token_urlsafe(12)
    asyncio.run(set_password(settings, password))
    typer.echo(f"The simulated class is in {folder}.")
    typer.echo(f"Sign in at /admin as {USERNAME}, with the password {password}")
    if serve:
        run_server(settings, "127.0.0.1", port)


def _fill(settings: Settings, learners: int, weeks: int) -> None:
    from app.demo.term import Term

    folder = settings.home
    if folder.exists() and any(folder.iterdir()):
        raise UserError(f"{folder} holds other files; give the demo an empty --folder")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Made aside, so that an interrupted run leaves nothing half done.
    with (
        tempfile.TemporaryDirectory(dir=folder) as draft,
        progress_bar(f"Simulating {weeks} weeks of calls") as show,
    ):
        term = Term(settings.model_copy(update={"home": Path(draft)}), learners, weeks)
        asyncio.run(term.run(show))
        for file in Path(draft).iterdir():
            file.rename(folder / file.name)
    (folder / _MARKER).write_text("Everyone here is simulated. `digame demo` made this folder.\n")
