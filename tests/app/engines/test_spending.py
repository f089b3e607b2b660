"""What calls cost, and the daily cap."""

from datetime import timedelta

import pytest

from app.core.settings import Settings
from app.engines.usage import Meter, Unit, Usage, usage_of_call
from app.services import Services
from app.storage import calls
from app.storage.tables import CallRow
from call_flows.contract.events import Spoke
from harness.console import Chat


async def test_a_calls_cost_is_what_the_vendors_saw_at_the_prices_set(cloud):
    await cloud.use(price_assemblyai_hour=3600, price_google_million_characters=1e6)
    cloud.google.requests.clear()
    cloud.assemblyai.hears("Let's just chat.")
    async with cloud.call(lesson="numbers") as caller:
        await caller.turn("siete")
    [call] = await cloud.rows(CallRow)
    usage = await cloud.services.database.read(usage_of_call, call.id)
    [session] = cloud.assemblyai.connections
    assert usage["streaming_s"] == pytest.approx(session.closed_at - session.opened_at, abs=0.1)
    assert usage["voice_characters"] == sum(len(each.text) for each in cloud.google.requests)
    assert usage["input_tokens"] > 0 and usage["output_tokens"] > 0
    speech_usd = usage["streaming_s"] + usage["voice_characters"]
    assert usage["cost_usd"] == pytest.approx(speech_usd, abs=0.01)


async def test_spending_is_stored_with_each_turn_and_so_outlasts_a_killed_worker(office):
    async with Chat(office) as chat:
        for turns in (1, 2):
            chat.tutor_session.call.usage.add(Meter("google", Unit.CHARACTERS, 30e-6), 500)
            await chat.tutor_session.begin_reply(Spoke(chat.awaiting.answers[0]))
            stored = await office.services.database.read(usage_of_call, chat.id)
            assert stored["voice_characters"] == 500 * turns


async def test_past_the_cap_a_call_is_taken_by_the_local_engines(cloud):
    await cloud.use(listener=True, daily_cap_usd=0.001)
    async with cloud.call(lesson="numbers"):
        pass
    cloud.google.requests.clear()
    async with cloud.call() as caller:
        await caller.turn("cero")
        assert await caller.verdicts() == ["right"]
    assert not cloud.google.requests


async def test_workers_share_one_cap_which_lifts_at_the_schools_midnight(cloud, database_url):
    settings = Settings(
        _env_file=None,
        home=cloud.home,
        DATABASE_URL=database_url,
        timezone="America/New_York",
        daily_cap_usd=0.05,
    )
    one, other = (Services(settings, lambda: cloud.epoch) for _ in range(2))
    for n, services in enumerate((one, other)):
        assert not await services.cap_is_reached()
        call_id = await services.database.run(calls.begin_chat, f"CH{n}", "chat:a", services.now())
        usage = Usage()
        for _ in range(2):
            usage.add(Meter("google", Unit.CHARACTERS, 30e-6), 500)  # 1.5 cents
            await services.database.run(usage.take_unsaved(call_id, services.today()))
            assert usage.take_unsaved(call_id, services.today()) is None
    cloud.epoch += timedelta(hours=11, minutes=59)
    assert await one.cap_is_reached()
    cloud.epoch += timedelta(minutes=1)
    assert not await one.cap_is_reached()
    one.database.close()
    other.database.close()
