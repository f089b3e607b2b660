"""What the operator is told of each turn, on the page, at /metrics and in the log."""

import json

import pytest
from prometheus_client.parser import text_string_to_metric_families

from app.call.worker import Worker
from app.engines.health import Cause, EngineError
from app.engines.usage import Meter, Unit
from app.services import Services
from app.storage.tables.operations import GapRow
from app.web.operations.report import publish_engines
from harness.console import Chat, new_teacher


async def metrics(world):
    response = await world.api.get("/metrics")
    assert response.status_code == 200
    return {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(response.text)
        for sample in family.samples
    }


async def test_each_reply_is_timed_as_the_caller_would_time_it_and_logged_once(world, caplog):
    async with world.call(lesson="numbers") as caller:
        await caller.speak("cinco")
        spoke_until = caller.now()
        assert await caller.tutor_finishes()
        waited_s = min(at for at in caller.tutor_sounded_at if at > spoke_until) - spoke_until
        live = await metrics(world)
    lines = [json.loads(each.getMessage()) for each in caplog.records if each.name == "app.turns"]
    assert [line["verdict"] for line in lines] == [None, "wrong"]
    assert lines[1]["call"] == caller.sid and "cinco" not in json.dumps(lines)
    [gap] = await world.rows(GapRow)
    assert gap.whole_ms == lines[1]["gap_ms"] == sum(lines[1]["stages"].values())
    assert gap.whole_ms / 1000 == pytest.approx(waited_s, abs=0.2) and gap.patience_ms > 500
    assert live["digame_calls_active",] == 1
    assert live["digame_reply_gap_seconds", "0.95", "whole"] == gap.whole_ms / 1000
    assert (await metrics(world))["digame_calls_active",] == 0

    admin = await new_teacher(world, admin=True)
    assert f"{gap.whole_ms:,} ms" in await admin.read("/admin/operations")
    assert caller.sid in (await admin.client.get("/admin/operations/slowest")).text


async def test_later_gaps_wait_to_be_saved_together_and_none_is_lost(world):
    async with world.call(lesson="numbers") as caller:
        for word in ("cero", "uno", "dos"):
            await caller.turn(word)
        assert len(await world.rows(GapRow)) == 1
    assert len(await world.rows(GapRow)) == 3


async def test_a_failed_turn_is_counted_by_its_cause_and_leads_to_its_call(office):
    async with Chat(office) as chat:
        await chat.press("*")
        await chat.say("purple monkey dishwasher")
    assert (await metrics(office))["digame_failed_turns", "intent"] == 1
    admin = await new_teacher(office, admin=True)
    listed = await admin.client.get("/admin/operations/failed?cause=intent")
    assert f"/admin/calls/{chat.sid}#turn-" in listed.text
    assert "None in this time" in await admin.read("/admin/operations/failed", cause="guard")


async def test_a_calls_cost_is_shown_and_leads_to_it(office):
    async with Chat(office) as chat:
        chat.tutor_session.call.usage.add(Meter("google", Unit.CHARACTERS, 30e-6), 50_000)
        await chat.answer()
    assert (await metrics(office))["digame_cost_today_usd",] == 1.5
    admin = await new_teacher(office, admin=True)
    assert "$1.50" in await admin.read("/admin/operations")
    assert chat.sid in (await admin.client.get("/admin/operations/dearest")).text


async def test_an_engine_that_fails_on_one_worker_shows_on_another(office):
    other = Worker(Services(office.settings, office.services.now))
    other.services.health.failed("Groq", EngineError(Cause.KEY, "check <GROQ_API_KEY>"))
    await publish_engines(other)
    other.services.database.close()
    office.services.health.succeeded("Groq")
    figures = await metrics(office)
    assert figures["digame_engine_up", "Groq"] == 0
    assert figures["digame_engine_requests", "Groq", "key"] == 1
    assert figures["digame_engine_requests", "Groq", "success"] == 1
    admin = await new_teacher(office, admin=True)
    assert "check <GROQ_API_KEY> Cooling down" in await admin.read("/admin/operations")


async def test_the_figures_are_for_administrators_and_the_token_alone(office):
    teacher = await new_teacher(office)
    for path in ("/metrics", "/admin/operations", "/admin/operations/slowest"):
        assert (await teacher.client.get(path)).status_code == 403
    assert (await office.http.get("/metrics")).status_code == 401
