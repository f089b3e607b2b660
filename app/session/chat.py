"""`digame chat`: a typed call, on standard input and output."""

import asyncio
import json
import re
import secrets
import sys
from collections.abc import Callable
from functools import partial

import typer

from app.core.end_reasons import EndReason
from app.services import Services
from app.session.chat_worker import registered_as_worker
from app.session.tutor_session import TutorSession, hang_up
from app.storage import calls
from call_flows.contract.events import Event, Pressed, Silent, Spoke
from call_flows.contract.replies import Reply

_LONGEST_LINE = 500  # more than anyone says in a turn


def run_chat(
    services: Services, address: str | None, course_id: str | None, *, show_why: bool, as_json: bool
) -> None:
    """Hold a chat on standard input and output."""
    show = _show_json if as_json else partial(_show, show_why=show_why)
    converse(services, address, partial(_read, echoes=not as_json), show, course_id)


def converse(
    services: Services,
    address: str | None,
    read: Callable[[], str | None],
    show: Callable[[Reply], None],
    course_id: str | None = None,
) -> None:
    """Hold a typed call until the tutor says goodbye, or `read` gives None."""
    sid, reason = f"CH{secrets.token_hex(16)}", EndReason.HUNG_UP
    # The loop runs only between lines, so Ctrl-C at the prompt works as it does anywhere.
    with asyncio.Runner() as runner:
        call_id = runner.run(services.database.run(calls.begin_chat, sid, address, services.now()))
        with registered_as_worker(services, call_id):
            try:
                tutor_session = runner.run(TutorSession.open(services, call_id, course_id))
                show(tutor_session.reply)
                while tutor_session.reply.awaiting:
                    if (line := read()) is None:
                        return
                    if len(line) > _LONGEST_LINE:
                        typer.echo(f"That is over {_LONGEST_LINE} characters; say less.", err=True)
                    else:
                        show(runner.run(tutor_session.respond(_as_event(line))))
                reason = EndReason.GOODBYE
            finally:
                runner.run(hang_up(services, call_id, reason))


def json_line(reply: Reply) -> str:
    """A turn of the tutor's, as `--json` prints it."""
    spans = [span for phrase in reply.phrases for span in phrase.spans]
    wait = reply.awaiting
    turn = {
        "text": " ".join(span.text for span in spans),
        "spans": [{"text": span.text, "language": span.language} for span in spans],
        "move": reply.move,
        "verdict": reply.verdict,
        "awaiting": wait
        and {"kind": wait.kind, "language": wait.language, "answers": wait.answers},
    }
    return json.dumps(turn)


def _read(*, echoes: bool) -> str | None:
    typed = sys.stdin.isatty()
    if typed and echoes:
        typer.echo("  you: ", nl=False)
    if not (raw := sys.stdin.buffer.readline()):
        return None
    line = raw.decode("utf-8-sig", errors="replace").strip()
    if echoes and not typed:
        typer.echo(f"  you: {line[:_LONGEST_LINE]}")
    return line


def _as_event(line: str) -> Event:
    if re.fullmatch(r"[0-9*#]", line):
        return Pressed(line)
    return Spoke(line) if line else Silent()


def _show_json(reply: Reply) -> None:
    typer.echo(json_line(reply))


def _show(reply: Reply, show_why: bool) -> None:
    typer.echo(f"tutor: {' '.join(phrase.text for phrase in reply.phrases)}")
    if show_why:
        typer.echo(f"       ({reply.move}: {reply.why})")
