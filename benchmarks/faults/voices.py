"""The speech cache is damaged and deleted, and the local voices' process dies or freezes."""

import asyncio
import shutil
import time

import psutil

from benchmarks.faults.caller import APOLOGY, HOLD, Caller
from benchmarks.faults.server import PATIENCE_S, eventually
from benchmarks.faults.stage import Stage, staged
from benchmarks.faults.trial import Trial

_FOR_NEW_WORDS = "let's just chat"  # a model's words are never cached
_REQUESTS = 'digame_engine_requests{engine="local-voice",outcome="%s"'


async def run(trial: Trial) -> None:
    async with staged(trial, fetches_models=True) as stage:
        async with stage.dial() as caller:
            await caller.question()
            greeting = caller.heard
        await _spoil_the_cache(trial, stage, greeting)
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
    """As it starts on its first words. On a slow machine the apology comes before them."""
    async with stage.dial("+12025550125") as caller:
        await caller.question()
        stage.vendors.google.fault = "PERMISSION_DENIED"  # from now on the local voice speaks
        await caller.speak(_FOR_NEW_WORDS, "en")
        await eventually(lambda: _voices(stage))
        for voice in _voices(stage):
            voice.kill()
        # Google's stand-in hums one note, so it uses few of mu-law's 256 values.
        is_spoken = await caller.until(lambda: len(set(caller.received)) > 180, PATIENCE_S)
        is_told = is_spoken or APOLOGY in caller.heard
        trial.check(
            "dead voice: the caller is answered",
            is_told,
            "by its successor" if is_spoken else repr(caller.heard),
        )
        trial.check(
            "dead voice: the log says so",
            await eventually(lambda: stage.server.logged("process died")),
        )
    if not is_spoken:
        await _check_return(trial, stage, "dead voice")


async def _freeze_the_voice(trial: Trial, stage: Stage) -> None:
    for voice in _voices(stage):
        voice.suspend()
    stalls = await stage.server.metric(_REQUESTS % "stall")
    async with stage.dial("+12025550126") as caller:
        await _ask_for_new_words(caller)
        await caller.hears(APOLOGY)
        is_told = HOLD in caller.heard and APOLOGY in caller.heard
        trial.check("frozen voice: a hold, then an apology", is_told, repr(caller.heard))
    trial.check(
        "frozen voice: /metrics counts it", await stage.server.metric(_REQUESTS % "stall") > stalls
    )
    await _check_return(trial, stage, "frozen voice")


async def _check_return(trial: Trial, stage: Stage, name: str) -> None:
    successes = await stage.server.metric(_REQUESTS % "success")

    async def renders_again() -> bool:
        async with stage.dial("+12025550127") as caller:
            await _ask_for_new_words(caller)
            await caller.until(lambda: False, 10)
        return await stage.server.metric(_REQUESTS % "success") > successes

    began = time.monotonic()
    has_returned = await eventually(renders_again, 3 * PATIENCE_S)
    trial.check(
        f"{name}: service returns by itself",
        has_returned,
        f"within {time.monotonic() - began:.0f} s",
    )


async def _ask_for_new_words(caller: Caller) -> None:
    await caller.tutor_finishes()
    if APOLOGY not in caller.heard:  # the greeting may have needed some already
        await caller.speak(_FOR_NEW_WORDS, "en")


def _voices(stage: Stage) -> list[psutil.Process]:
    return [child for child in stage.server.process.children() if child.status() != "zombie"]
