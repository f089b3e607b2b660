"""One long call in real time, on the socket of a real server with stand-ins for the vendors."""

from app.storage.tables import CallRow
from benchmarks.faults.caller import Caller
from benchmarks.faults.stage import Stage, staged
from benchmarks.faults.trial import Trial


async def long_call(trial: Trial, usual: int) -> tuple[float, float, float]:
    """The server's ms of CPU a second, early and late, and the blocks that it gained a turn."""
    async with (
        staged(trial, DIGAME_MAX_CALL_MINUTES="120", DIGAME_MINUTES_PER_DAY="120") as stage,
        stage.dial() as caller,
    ):
        await caller.question()
        await _take_turns(stage, caller, usual // 2)
        early = await _take_turns(stage, caller, usual)
        blocks = (await stage.server.census())["blocks"]
        await _take_turns(stage, caller, 7 * usual + usual // 2)
        late = await _take_turns(stage, caller, usual)
        gained = (await stage.server.census())["blocks"] - blocks
    return early, late, gained / (8.5 * usual)


async def _take_turns(stage: Stage, caller: Caller, turns: int) -> float:
    began, cpu_s = caller.now(), sum(stage.server.process.cpu_times()[:2])
    for _ in range(turns):
        # Not through the API, whose answer holds the whole transcript.
        [call] = await stage.rows(CallRow, sid=caller.sid)
        if call.awaiting["kind"] == "choice":
            await caller.press("5")
        else:
            await caller.speak(call.awaiting["answers"][0], call.awaiting["language"])
        if not await caller.tutor_finishes():
            raise RuntimeError("the long call was cut short")
    return 1000 * (sum(stage.server.process.cpu_times()[:2]) - cpu_s) / (caller.now() - began)
