"""`digame doctor`: check that each configured part works."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

import typer

from app.core.errors import UserError
from app.core.settings import Settings, load_settings


def doctor() -> None:
    """Try the database, Twilio and each engine that is set, and say how to fix what fails."""
    logging.getLogger("assemblyai").setLevel(logging.CRITICAL)  # it logs what we are about to say
    if failed := asyncio.run(_examine(load_settings())):
        raise UserError(f"not working: {', '.join(failed)}")


async def _examine(settings: Settings) -> list[str]:
    """Print a line for each part as it is tried, and return the names of those that failed."""
    from app.engines.checks import SpeechChecks, check_llms
    from app.engines.health import EngineError
    from app.services import courses_of
    from app.storage.checkup import check_database
    from app.telephony.twilio.account import check_twilio
    from media.models import ModelUnavailableError
    from media.speech.voices import SpeechError

    failed = []

    def report(name: str, ok: bool, finding: str) -> None:
        typer.echo(f"{'ok' if ok else 'FAIL':<5}{name}: {finding}")
        if not ok:
            failed.append(name)

    async def attempt(name: str, check: Callable[[], Awaitable[str]]) -> None:
        try:
            report(name, True, await check())
        except (UserError, EngineError, ModelUnavailableError, SpeechError, OSError) as error:
            report(name, False, str(error))

    checks = SpeechChecks(settings, courses_of(settings))
    await attempt("database", partial(check_database, settings))
    if settings.twilio_account_sid:
        await attempt("twilio", partial(check_twilio, settings))
    for name, check in checks.cloud().items():
        await attempt(name, check)
    await checks.engines.aclose()
    for finding in await check_llms(settings):
        report(*finding)
    for name, check in checks.local().items():
        await attempt(name, check)
    return failed
