"""`digame serve` and `digame prepare`."""

from typing import Annotated

import typer

from app.cli.common import course_named, progress_bar
from app.core.settings import load_settings


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    workers: Annotated[
        int, typer.Option(min=1, max=64, help="Processes that take calls. Each loads the models.")
    ] = 1,
) -> None:
    """Run the service. SIGTERM lets the calls in hand finish; Ctrl-C stops at once."""
    settings = load_settings()  # first, so that a mistake is named at once

    from app.runtime.server import run_server
    from app.runtime.supervisor import supervise

    if workers == 1:
        run_server(settings, host, port)
    else:
        supervise(settings, host, port, workers)


def prepare(
    course: Annotated[
        str | None, typer.Option(help="A course's id. Default: DIGAME_COURSE.")
    ] = None,
) -> None:
    """Fetch the models and render a course's words and fixed lines now. Safe to interrupt."""
    from app.core.logs import start_logging
    from app.engines.loading import prepare_engines
    from app.services import courses_of

    start_logging()
    settings = load_settings()
    courses = courses_of(settings)
    chosen = course_named(courses, course or settings.course)
    with progress_bar(f"Rendering {chosen.title}") as show:
        prepare_engines(settings, courses, chosen, show)
    typer.echo(f"{chosen.title} is ready in {settings.cache}", err=True)
