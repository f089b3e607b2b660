"""The local recogniser raises, and then hangs on every thread that it has."""

import asyncio
import os
import time

from app.core.settings import load_settings
from benchmarks.faults.caller import HOLD
from benchmarks.faults.server import PATIENCE_S, eventually
from benchmarks.faults.stage import Stage, staged
from benchmarks.faults.trial import Trial
from harness.learner_voice import clip

_FAILURES = 'digame_engine_requests{engine="local-listener",outcome="%s"'


async def run(trial: Trial) -> None:
    # Converting the recogniser's models takes minutes, so the machine's own copies are used.
    (converted := load_settings().cache / "hearing").mkdir(parents=True, exist_ok=True)
    local = {"DIGAME_LOCAL_LISTENER": "on", "DIGAME_TRANSCRIBER": "local"}
    async with staged(
        trial, fetches_models=True, converted_models=converted.resolve(), **local
    ) as stage:
        server, switch = stage.server, stage.folder / "recogniser"
        numbers = (f"+1202555{n}" for n in range(1000, 2000))

        switch.write_text("raises")
        verdict, heard = await _say_hola(stage, next(numbers))
        trial.check(
            "raises: the caller is asked again, unblamed", verdict == "unheard", repr(heard)
        )
        trial.check("raises: the log says so", server.logged("the recogniser failed"))
        trial.check("raises: /metrics counts it", await server.metric(_FAILURES % "server") > 0)

        switch.write_text("hangs")
        threads = os.cpu_count() or 1
        outcomes = await asyncio.gather(*(_say_hola(stage, next(numbers)) for _ in range(threads)))
        is_told = all(verdict == "unheard" and HOLD in heard for verdict, heard in outcomes)
        trial.check("hangs: a hold, then asked again, unblamed", is_told, repr(outcomes[0][1]))
        trial.check("hangs: /metrics counts it", await server.metric(_FAILURES % "stall") > 0)

        async def hears_again() -> bool:
            verdict, _ = await _say_hola(stage, next(numbers))
            return verdict == "right" and server.logged("thread hung")

        switch.unlink()
        began = time.monotonic()
        has_returned = await eventually(hears_again, 3 * PATIENCE_S)
        trial.check(
            "hangs: the threads are replaced, and hearing returns",
            has_returned,
            f"after {time.monotonic() - began:.0f} s",
        )
        server.process.terminate()
        trial.check("hangs: the server can still stop", await eventually(lambda: server.has_ended))


async def _say_hola(stage: Stage, number: str) -> tuple[str | None, str]:
    """The verdict on a new learner's first word, and what they then hear."""
    async with stage.dial(number) as caller:
        await caller.question()
        await caller.say(clip("hola"))
        caller.received.clear()
        await caller.question()
        return next(iter(await caller.verdicts()), None), caller.heard
