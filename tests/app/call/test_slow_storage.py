import asyncio

from app.session import exchanges
from media.playout import Playout


async def test_a_slow_save_is_explained_while_it_lasts_and_not_again_afterwards(world, monkeypatch):
    clock, held_at, saved_at = asyncio.get_running_loop().time, [], []
    run, aside = world.services.database.run, Playout.aside

    async def slowly(work, *args, **kwargs):
        if any(isinstance(each, exchanges.Exchange) for each in args):
            await asyncio.sleep(9)
            saved_at.append(clock())
        return await run(work, *args, **kwargs)

    async with world.call(lesson="numbers") as caller:
        monkeypatch.setattr(world.services.database, "run", slowly)
        monkeypatch.setattr(Playout, "aside", lambda *a: (held_at.append(clock()), aside(*a)))
        stopped = await caller.speak("cero")
        assert await caller.tutor_begins() - stopped < 3
        await asyncio.sleep(9)
        assert len(held_at) == 3 and held_at[-1] < saved_at[0]
        assert await caller.verdicts() == ["right"]
