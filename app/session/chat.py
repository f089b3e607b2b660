"""`digame chat`: a typed call, on standard input and output."""

import asyncio
import re
import secrets
import sys

import typer

from app.core.end_reasons import EndReason
from app.services import Services
from app.session.chat_worker import registered_as_worker
from app.session.tutor_session import TutorSession, hang_up
from app.storage import calls
from call_flows.contract.events import Event, Pressed, Silent, Spoke
from call_flows.contract.replies import Reply

_LONGEST_LINE = 500  # more than anyone says in a turn


def run_chat(services: Services, address: str | None, *, show_why: bool) -> None:
    sid = f"CH{secrets.token_hex(16)}"
    # The loop runs only between lines, so Ctrl-C at the prompt works as it does anywhere.
    with asyncio.Runner() as runner:
        call_id = runner.run(services.database.run(calls.begin_chat, sid, address, services.now()))
        with registered_as_worker(services, call_id):
            _talk(runner, services, call_id, show_why)


def _talk(runner: asyncio.Runner, services: Services, call_id: int, show_why: bool) -> None:
    reason = EndReason.HUNG_UP
    try:
        tutor_session = runner.run(TutorSession.open(services, call_id))
        _show(tutor_session.reply, show_why)
        while tutor_session.reply.awaiting:
            if (line := _read()) is None:
                return
            if len(line) > _LONGEST_LINE:
                typer.echo(f"That is over {_LONGEST_LINE} characters; say less.", err=True)
            else:
                _show(runner.run(tutor_session.respond(_as_event(line))), show_why)
        reason = EndReason.GOODBYE
    finally:
        runner.run(hang_up(services, call_id, reason))


def _read() -> str | None:
    typed = sys.stdin.isatty()
    if typed:
        typer.echo("  you: ", nl=False)
    if not (raw := sys.stdin.buffer.readline()):
        return None
    line = raw.decode("utf-8-sig", errors="replace").strip()
    if not typed:
        typer.echo(f"  you: {line[:_LONGEST_LINE]}")
    return line


def _as_event(line: str) -> Event:
    if re.fullmatch(r"[0-9*#]", line):
        return Pressed(line)
    return Spoke(line) if line else Silent()


def _show(reply: Reply, show_why: bool) -> None:
    typer.echo(f"tutor: {' '.join(phrase.text for phrase in reply.phrases)}")
    if show_why:
        typer.echo(f"       ({reply.move}: {reply.why})")
