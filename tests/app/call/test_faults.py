"""Bad streams, dropped lines and failing parts end at most one call, and say why."""

import asyncio
import base64
import json

import pytest
from sqlalchemy.exc import OperationalError
from websockets.asyncio.client import connect

from app.core.errors import UserError
from app.session import exchanges
from app.storage.tables import ReviewRow
from app.telephony.simulator.leg import spoken
from harness.calls import Caller
from media.speech.voices import SpeechError

SECOND = json.dumps(
    {"event": "media", "media": {"payload": base64.b64encode(b"\xff" * 8000).decode()}}
)


@pytest.mark.parametrize(
    ("messages", "reason"),
    [
        (["not json"], "not JSON"),
        ([b"\xff\xff"], "binary"),
        (["x" * 40_000], "over 32768 bytes"),
        (["x" * 100_000], "oversized"),
        ([SECOND] * 30, "faster than real time"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_bad_stream_ends_its_own_call_only(world, caplog, messages, reason):
    async with world.dial() as good, world.dial("+12025550124") as bad:
        await bad.tutor_begins()
        for message in messages:
            await bad.socket.send(message)
        assert await bad.until(lambda: not bad.is_up, 5)
        await asyncio.sleep(1)
        assert reason in caplog.text and bad.sid in caplog.text
        assert good.is_up and (await good.record())["status"] == "in-progress"


async def test_a_socket_that_never_starts_is_closed(world, caplog):
    async with connect(f"ws{world.url[4:]}/twilio/media", proxy=None) as socket:
        async with asyncio.timeout(10):
            await socket.wait_closed()
    assert "no start message" in caplog.text


async def test_a_failing_voice_gets_an_apology_and_nothing_is_logged_as_spoken(
    world, monkeypatch, caplog
):
    def fail(_):
        raise SpeechError("the voice made no sound")

    monkeypatch.setattr(world.engines.speaker, "cached", lambda _: None)
    monkeypatch.setattr(world.engines.speaker, "say", fail)
    async with world.dial() as caller:
        assert await caller.until(lambda: not caller.is_up, 20)
        assert len(caller.tutor_sounded_at) > 50 and not caller._to_play
        [turn] = (await caller.record())["turns"]
    assert (turn["text"], turn["interrupted"]) == ("", True)
    assert "the voice made no sound" in caplog.text


async def test_a_grade_that_cannot_be_stored_is_not_spoken(world, monkeypatch, caplog):
    def fail(*_):
        raise OperationalError("", None, Exception("database or disk is full"))

    async with world.call(lesson="numbers") as caller:
        monkeypatch.setattr(exchanges, "save_exchange", fail)
        played = caller._played
        await caller.speak("cero")
        assert await caller.until(lambda: not caller.is_up, 20)
        assert caller._played - played == len(world.engines.apology["en"])
    assert "disk is full" in caplog.text


async def test_a_failing_recogniser_costs_no_grade_and_the_lesson_moves_on(
    world, listener, monkeypatch
):
    async with world.call(lesson="numbers") as caller:
        answer = await caller.reach("recall")
        monkeypatch.setattr(listener, "listen", lambda *_: 1 / 0)
        for _ in range(2):
            await caller.speak("buenos días")
            await caller.tutor_finishes()
        assert (await caller.verdicts())[-2:] == ["unheard", "unheard"]
        assert answer in (await caller.turns("tutor"))[-1]["text"]
        assert await caller.expected() != answer
    assert await world.rows(ReviewRow) == []


async def test_a_caller_is_turned_away_politely_when_starting_or_full(world):
    await world.start(max_calls=1)
    async with world.dial():
        await asyncio.sleep(0.1)
        with pytest.raises(UserError, match="call again in a few minutes"):
            await world.dial("+12025550124").__aenter__()
    assert (await world.http.get("/health")).status_code == 200

    world.worker.engines = None
    assert (await world.http.get("/health")).status_code == 503
    twiml = (await world.http.post("/twilio/voice", data={"CallSid": "CA1"})).text
    assert "<Say" in twiml and "<Stream" not in twiml


async def test_without_a_database_pages_and_the_api_say_so(office, monkeypatch):
    def fail(*_):
        raise OperationalError("", None, Exception("connection refused"))

    monkeypatch.setattr(office.services.database, "_until_committed", fail)
    answer = await office.api.get("/api/calls/CA1")
    assert answer.status_code == 503 and "database" in answer.json()["detail"]
    page = await office.http.get("/admin", headers={"Accept": "text/html"}, follow_redirects=True)
    assert page.status_code == 503 and page.text.startswith("Dígame cannot use its database")
    assert (await office.api.get("/metrics")).text.endswith("digame_database_up 0.0\n")


async def test_a_database_that_fails_after_the_webhook_still_gets_an_apology(world, monkeypatch):
    def fail(*_):
        raise OperationalError("", None, Exception("connection refused"))

    leg = world.dial().leg
    twiml = await leg.ring()
    monkeypatch.setattr(world.services.database, "_until_committed", fail)
    async with Caller.joining(leg, twiml) as caller:
        assert await caller.until(lambda: not caller.is_up, 1)
    assert caller.socket.close_code == 1013
    assert "something went wrong" in spoken(await leg.fetch("/twilio/after-stream"))
