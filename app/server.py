"""The life of `digame serve`: listen at once, take calls when the models are ready, then stop."""

import asyncio
import logging
import socket
import threading
from contextlib import suppress

import uvicorn

from app.engines import load_engines
from app.errors import UserError
from app.logs import start_logging
from app.school import School
from app.service import Service
from app.settings import Settings
from app.storage import calls
from app.web.site import build_server

log = logging.getLogger(__name__)


def run_server(settings: Settings, host: str, port: int) -> None:
    start_logging()
    school = School(settings)
    listening = listen_on(host, port)
    service = Service(school)
    server = build_server(service)
    failures: list[Exception] = []

    def load() -> None:
        try:
            service.engines = load_engines(settings, school.courses)
        except Exception as error:
            failures.append(error)
            server.should_exit = True
        else:
            log.info("Ready. Call the tutor from your browser: %s/phone", _address(listening))

    log.info("Listening on %s. Loading the models, from the hub if need be.", _address(listening))
    _say_who_may_call(settings)
    # A daemon, so that Ctrl-C need not wait for a download.
    threading.Thread(target=load, daemon=True).start()
    with (
        suppress(KeyboardInterrupt),
        asyncio.Runner(loop_factory=server.config.get_loop_factory()) as runner,
    ):
        runner.run(_serve(school, server, listening))
    if service.engines:
        service.engines.close()
    school.database.close()
    if failures:
        raise failures[0]


def listen_on(host: str, port: int) -> socket.socket:
    try:
        listening = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        raise UserError(
            f"cannot listen on {host}:{port}: {error.strerror}; choose another --host or --port"
        ) from error
    # Accepted sockets inherit this. Without it, a small message can wait 40 ms for the one before.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


async def _serve(school: School, server: uvicorn.Server, listening: socket.socket) -> None:
    await school.database.run(calls.end_abandoned_calls, school.now())
    await server.serve([listening])


def _address(listening: socket.socket) -> str:
    host, port, *_ = listening.getsockname()
    return f"http://{'localhost' if host in ('0.0.0.0', '::', '::1') else host}:{port}"


def _say_who_may_call(settings: Settings) -> None:
    if settings.twilio_auth_token is None:
        log.info("No Twilio credentials are set, so only this machine may call.")
    elif settings.public_url is None:
        log.warning("DIGAME_PUBLIC_URL is not set, so Twilio's requests will be refused.")
    else:
        log.info("Point your Twilio number's voice webhook at %s/twilio/voice", settings.public_url)
