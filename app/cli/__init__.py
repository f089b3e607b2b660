"""The `digame` command. Each command imports what is heavy only when it runs."""

import sys

import typer

from app.cli import chat, course, dial, grade, serve
from app.errors import UserError
from curriculum.datafile import CurriculumError
from media.audio import AudioFileError
from media.models import ModelUnavailableError

cli = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


@cli.callback()
def digame() -> None:
    """Dígame: a language tutor that people reach by an ordinary phone call."""


for command in (serve.serve, dial.dial, chat.chat, grade.grade, serve.prepare):
    cli.command()(command)

cli.add_typer(course.commands, name="course")


def main() -> None:
    try:
        cli()
    except (UserError, CurriculumError, AudioFileError, ModelUnavailableError) as error:
        sys.exit(f"digame: {error}")
