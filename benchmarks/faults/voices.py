"""The speech cache is damaged and deleted, and the local voices' process dies or freezes."""

import asyncio
import shutil
from contextlib import suppress

import psutil

from app.errors import UserError
from benchmarks.faults.caller import APOLOGY, HOLD, Caller
from benchmarks.faults.server import PATIENCE_S, eventually
from benchmarks.faults.stage import Stage, staged
from benchmarks.faults.trial import Trial
from media.audio import RATE


async def run(trial: Trial) -> None:
    async with staged(trial, fetches_models=True) as stage:
        async with stage.dial() as caller:
            await caller.question()
            greeting = caller.heard
        await _spoil_the_cache(trial, stage, greeting)
        stage.vendors.google.fault = "PERMISSION_DENIED"  # from now on the local voice speaks
        await _kill_the_voice(trial, stage)
        if not trial.quick:
            await _freeze_the_voice(trial, stage)


async def _spoil_the_cache(trial: Trial, stage: Stage, greeting: str) -> None:
    stage.server.kill()  # or it would speak from memory
    files = [path for path in stage.cache.rglob("*") if path.is_file()]
    for path in files:
        sound = path.read_bytes()
        noise = trial.chance.randbytes(len(sound))
        path.write_bytes(trial.chance.choice([b"", sound[: len(sound) // 2], noise]))
    await stage.start()
    async with stage.dial("+12025550124") as caller:
        is_whole = await caller.question() and caller.heard.split()[-1] == greeting.split()[-1]
        trial.check(
            "damaged cache: the greeting is whole", bool(is_whole), f"{len(files)} files spoilt"
        )
        trial.check("damaged cache: the log says so", stage.server.logged("holds damaged files"))

        await asyncio.to_thread(shutil.rmtree, stage.cache)
        await caller.answer()
        trial.check("deleted cache: the call goes on", bool(await caller.question()))
        trial.check("deleted cache: the log says so", stage.server.logged("has been deleted"))
        refilled = sum(path.is_file() for path in stage.cache.rglob("*"))
        trial.check("deleted cache: it fills again", refilled > 0, f"{refilled} files")


async def _kill_the_voice(trial: Trial, stage: Stage) -> None:
    """As it starts on a caller's first words. On a slow machine the apology may come first."""
    async with stage.dial("+12025550125") as caller:
        await caller.question()
        await caller.speak("hola")
        await eventually(lambda: _voices(stage))
        for voice in _voices(stage):
            voice.kill()
        is_spoken = await _local_voice_speaks(caller)
        heard = "the reply" if is_spoken else repr(caller.heard)
        trial.check(
            "dead voice: the caller hears the reply", is_spoken or APOLOGY in caller.heard, heard
        )
        trial.check("dead voice: the log says so", stage.server.logged("process died"))
        if not is_spoken:
            await _check_return(trial, stage, "dead voice")


async def _freeze_the_voice(trial: Trial, stage: Stage) -> None:
    async with stage.dial("+12025550126") as caller:
        await caller.tutor_finishes()
        await caller.speak("goodbye", "en")
        await eventually(lambda: _voices(stage))
        for voice in _voices(stage):
            voice.suspend()
        await caller.hears(APOLOGY)
        is_told = HOLD in caller.heard and APOLOGY in caller.heard
        trial.check("frozen voice: a hold, then an apology", is_told, repr(caller.heard))
    stalls = await stage.server.metric(
        'digame_engine_requests{engine="local-voice",outcome="stall"'
    )
    trial.check("frozen voice: /metrics counts it", stalls > 0, f"{stalls:.0f}")
    await _check_return(trial, stage, "frozen voice")


async def _check_return(trial: Trial, stage: Stage, name: str) -> None:
    async def speaks_new_words() -> bool:
        with suppress(UserError):
            async with stage.dial("+12025550127") as caller:
                await caller.tutor_finishes()
                await caller.speak("goodbye", "en")
                return await _local_voice_speaks(caller)
        return False

    began = asyncio.get_running_loop().time()
    has_returned = await eventually(speaks_new_words, 3 * PATIENCE_S)
    after_s = asyncio.get_running_loop().time() - began
    trial.check(f"{name}: service returns by itself", has_returned, f"after {after_s:.0f} s")


async def _local_voice_speaks(caller: Caller) -> bool:
    """Google's stand-in hums one note, so it uses few of mu-law's 256 values."""

    def is_a_voice() -> bool:
        return len(set(caller.received[-RATE // 2 :])) > 150

    return await caller.until(is_a_voice, PATIENCE_S)


def _voices(stage: Stage) -> list[psutil.Process]:
    return [child for child in stage.server.process.children() if child.status() != "zombie"]
