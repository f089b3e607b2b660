"""PostgreSQL is restarted under a call, stays down, and freezes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from benchmarks.faults.caller import APOLOGY, HOLD
from benchmarks.faults.outage import check_outage
from benchmarks.faults.server import PATIENCE_S
from benchmarks.faults.stage import Stage, postgresql, staged
from benchmarks.faults.trial import Trial
from harness.postgres import Cluster

_LONGEST_RESTART_S = 9  # that a call is promised to outlast


async def run(trial: Trial) -> None:
    async with postgresql() as postgres, staged(trial, postgres) as stage:
        await _restart(trial, stage, postgres)
        await check_outage(trial, stage, "down", "+12025550124", lambda: _down(postgres))
        if not trial.quick:
            await check_outage(trial, stage, "frozen", "+12025550125", lambda: _frozen(postgres))


async def _restart(trial: Trial, stage: Stage, postgres: Cluster) -> None:
    async with stage.dial() as caller:
        awaiting = await caller.question()
        assert awaiting
        began = caller.now()
        async with _down(postgres):
            await caller.speak(awaiting["answers"][0], awaiting["language"])
            is_held = (
                await caller.until(lambda: bool(caller.heard), PATIENCE_S) and HOLD in caller.heard
            )
        down_s = caller.now() - began
        trial.check("restart: the caller is asked to hold", is_held, repr(caller.heard))
        if await caller.answer() and await caller.question():
            verdicts = await caller.verdicts()
            outcome = f"down for {down_s:.0f} s; verdicts: {', '.join(verdicts)}"
            trial.check("restart: the call goes on", len(verdicts) == 2, outcome)
        else:
            was_too_slow = down_s > _LONGEST_RESTART_S and APOLOGY in caller.heard
            trial.check("restart: only a slow one ends the call", was_too_slow, f"{down_s:.0f} s")


@asynccontextmanager
async def _down(postgres: Cluster) -> AsyncIterator[None]:
    await asyncio.to_thread(postgres.stop)
    try:
        yield
    finally:
        await asyncio.to_thread(postgres.start)


@asynccontextmanager
async def _frozen(postgres: Cluster) -> AsyncIterator[None]:
    main = postgres.process()
    main.suspend()
    children = main.children()
    for process in children:
        process.suspend()
    try:
        yield
    finally:
        for process in (*children, main):
            process.resume()
