"""`digame callbacks`: see whom the tutor will ring, or watch a simulated callback."""

import asyncio
import json
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from app.core.settings import load_settings
from app.telephony.simulator.answering import Answer

if TYPE_CHECKING:
    from app.outreach.reports import Status

commands = typer.Typer(no_args_is_help=True, help="The calls that the tutor makes.")

AnswerOption = Annotated[Answer, typer.Option("--answer", help="Who, or what, is at the far end.")]
TurnsOption = Annotated[int, typer.Option(min=0, help="That the person stays on the line for.")]


@commands.command()
def plan(
    as_json: Annotated[bool, typer.Option("--json", help="One JSON line a learner.")] = False,
) -> None:
    """Show who will be called when, and why the others will not be today. It calls nobody."""
    from app.outreach import reports
    from app.services import Services

    services = Services(load_settings())
    with closing(services.database):
        statuses = asyncio.run(
            services.database.read(lambda s: list(reports.everyone(s, services)))
        )
    now = services.now()
    statuses.sort(key=lambda status: (status.next_call is None, status.next_call or now))
    for status in statuses:
        typer.echo(_as_json(status) if as_json else _as_line(status))
    today = sum(status.why_not_today is None for status in statuses)
    typer.echo(f"{today} of {len(statuses)} learners have a review call to come today.", err=True)


@commands.command()
def demo(who: AnswerOption = Answer.PERSON, turns: TurnsOption = 6) -> None:
    """See a callback without an account. It rings no real phone and leaves your data alone."""
    from app.demo.callback import demonstrate

    settings = load_settings()
    typer.echo("Loading the models, from the hub if need be.", err=True)
    with TemporaryDirectory(prefix="digame-") as home:
        demonstrate(settings, Path(home), who, turns, typer.echo)


def _as_line(status: "Status") -> str:
    phone = status.address if status.address.startswith("+") else "no phone"
    name = " ".join((status.name or "(no name)").split())
    why = f"  not today: {status.why_not_today}" if status.why_not_today else ""
    return f"{status.learner_id:>6}  {name:<20}  {phone:<16}  {status.next_call_text:<20}{why}"


def _as_json(status: "Status") -> str:
    return json.dumps(
        {
            "learner_id": status.learner_id,
            "name": status.name,
            "phone": status.address if status.address.startswith("+") else None,
            "next_call": status.next_call and status.next_call.isoformat(timespec="seconds"),
            "why_not_today": status.why_not_today,
        }
    )
