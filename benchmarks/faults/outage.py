"""What must hold while the database cannot be written to, whatever the cause, and afterwards."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager

from app.storage.tables import NumberRow
from app.telephony.simulator.leg import spoken
from benchmarks.faults.caller import APOLOGY
from benchmarks.faults.server import PATIENCE_S, eventually
from benchmarks.faults.stage import Stage
from benchmarks.faults.trial import Trial


async def check_outage(
    trial: Trial,
    stage: Stage,
    name: str,
    number: str,
    outage: Callable[[], AbstractAsyncContextManager[None]],
) -> None:
    server, clock = stage.server, asyncio.get_running_loop().time
    logged = len(server.lines)

    async def is_unhealthy() -> bool:
        return not await server.is_healthy()

    async def has_stopped() -> bool:
        [row] = await stage.rows(NumberRow, address=number)
        return row.stopped_at is not None

    async with stage.dial(number) as caller:
        await caller.answer()
        place = await caller.question()
        assert place
        async with outage():
            await caller.speak(place["answers"][0], place["language"])
            began = clock()
            is_apology = await caller.hears(APOLOGY)
            heard = f"{caller.heard!r}, after {clock() - began:.0f} s"
            is_ended = await caller.until(lambda: not caller.is_up, PATIENCE_S)
            trial.check(
                f"{name}: a caller hears an apology, and no verdict",
                is_apology and is_ended and not caller.has_a_reply,
                heard,
            )

            began, leg = clock(), stage.dial(number).leg
            said, _ = await asyncio.gather(
                leg.ring(), leg.fetch("/twilio/sms", MessageSid=leg.sid, Body="STOP")
            )
            trial.check(
                f"{name}: so does a new caller",
                APOLOGY in spoken(said),
                f"after {clock() - began:.0f} s",
            )
            trial.check(f"{name}: /health says 503", await eventually(is_unhealthy))
            metrics = (await server.get("/metrics")).text
            trial.check(f"{name}: /metrics says so", "digame_database_up 0.0" in metrics)
            lines = [line for line in server.lines[logged:] if "cannot write to" in line]
            trial.check(
                f"{name}: the log gives the cause",
                bool(lines),
                "".join(lines[:1]).partition("taken: ")[2].strip(),
            )

    began = clock()
    trial.check(
        f"{name}: service returns by itself",
        await eventually(server.is_healthy),
        f"after {clock() - began:.0f} s",
    )
    trial.check(
        f"{name}: a STOP that was texted meanwhile is obeyed", await eventually(has_stopped)
    )
    trial.check(f"{name}: no call is left open", await stage.calls_are_closed())
    # A frozen database may yet store the answer that it was sent.
    turns = (await server.get(f"/api/calls/{caller.sid}")).json()["turns"]
    answers = [turn for turn in turns if turn["speaker"] == "learner"]
    async with stage.dial(number) as caller:
        awaiting = await caller.question()
        has_moved_on = awaiting and awaiting["answers"] != place["answers"]
        is_resumed = has_moved_on == (len(answers) > 1)
        trial.check(f"{name}: the next call resumes after the last stored answer", is_resumed)
