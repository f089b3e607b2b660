"""Guessed tokens, half-sent requests, and requests that only look local."""

import asyncio
import secrets

import pytest
from sqlalchemy.exc import OperationalError

from app.core.errors import UserError
from app.telephony.simulator import local_key
from app.telephony.simulator.leg import Leg
from harness.calls import NUMBER
from harness.process import API_TOKEN


async def status(world, token, address="203.0.113.9", path="/api/classes"):
    headers = {"Authorization": f"Bearer {token}", "X-Forwarded-For": address}
    return (await world.http.get(path, headers=headers)).status_code


async def test_wrong_tokens_slow_their_sender_everywhere_and_nobody_else(office):
    guesses = await asyncio.gather(*(status(office, f"guess{n}") for n in range(14)))
    assert sorted(guesses) == [401] * 10 + [429] * 4
    await office.start()  # another worker
    for path in ("/api/classes", "/api/calls/CA1", "/metrics"):
        assert await status(office, API_TOKEN, "203.0.113.9:4711", path) == 429
    proxied = {"X-Forwarded-For": "198.51.100.1, 203.0.113.9"}
    page = await office.http.post("/phone/sign-in", data={"token": API_TOKEN}, headers=proxied)
    assert page.headers["location"].endswith("#throttled")
    assert await status(office, API_TOKEN, "203.0.113.10") == 200
    await asyncio.sleep(601)
    assert await status(office, API_TOKEN) == 200


async def test_a_long_token_is_let_in_from_the_guessers_own_address(office):
    await office.start(api_token=(token := secrets.token_hex(16)))
    assert [await status(office, "guess") for _ in range(11)][-1] == 429
    assert await status(office, token) == 200


async def test_tokens_cannot_be_guessed_while_the_database_is_down(office, monkeypatch):
    def fail(*_):
        raise OperationalError("", None, Exception("connection refused"))

    monkeypatch.setattr(office.services.database, "_until_committed", fail)
    assert {await status(office, "guess", path="/metrics") for _ in range(10)} == {401}
    assert await status(office, API_TOKEN, path="/metrics") == 429
    assert await status(office, API_TOKEN, "203.0.113.10", "/metrics") == 200


FORM = b"Host: localhost\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: "


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET /health HTTP/1.1\r\nX-Slow: ",
        b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\nGET /health HTTP/1.1\r\nX-Slow: ",
        b"POST /twilio/voice HTTP/1.1\r\n" + FORM + b"5000\r\n\r\n",
        b"POST /phone/sign-in HTTP/1.1\r\n" + FORM + b"5000\r\n\r\n",
        b"POST /nowhere HTTP/1.1\r\n" + FORM + b"5000\r\n\r\n",
    ],
    ids=["nothing", "headers", "second request", "webhook", "form", "unread body"],
)
async def test_a_request_that_only_trickles_is_cut_off(office, caplog, sent):
    reader, writer = await asyncio.open_connection("127.0.0.1", office.url.rpartition(":")[2])
    writer.write(sent)
    ended = asyncio.ensure_future(reader.read())
    for _ in range(15):
        await asyncio.sleep(2)
        if sent and not ended.done():
            writer.write(b"a")
    assert ended.done()
    await asyncio.gather(ended, return_exceptions=True)  # it may have been reset
    writer.close()
    assert "ERROR" not in caplog.text


async def test_a_slow_body_that_keeps_moving_is_taken(office):
    async def body():
        yield b"CallSid=CA1&a="
        for _ in range(10):
            await asyncio.sleep(3)
            yield b"a" * 6000

    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    answer = await office.http.post("/twilio/voice", content=body(), headers=headers)
    assert answer.status_code == 200


@pytest.mark.parametrize("setting", ["TWILIO_AUTH_TOKEN", "public_url"])
async def test_once_the_service_is_public_looking_local_opens_nothing(office, setting):
    await office.start(**{setting: "https://tutor.example"})
    assert (await office.http.get("/phone")).status_code == 303
    assert (await office.http.post("/phone/calls")).status_code == 401
    assert (await office.http.post("/twilio/voice", data={"CallSid": "CA1"})).status_code == 403
    await office.http.post("/phone/sign-in", data={"token": API_TOKEN})
    assert (await office.http.get("/phone/me")).status_code == 200
    cookies = office.http.cookies
    await office.start(**{setting: "https://tutor.example"}, api_token="another")
    assert (await office.client(cookies=cookies).get("/phone/me")).status_code == 401


async def test_with_only_a_public_url_dial_signs_with_the_key_in_the_home(office, tmp_path_factory):
    def leg(home):
        settings = office.settings.model_copy(update={"twilio_auth_token": local_key.make(home)})
        return Leg(office.url, NUMBER, settings)

    await office.start(public_url="https://tutor.example")
    assert (await leg(office.home).ring()).tag == "Response"
    with pytest.raises(UserError, match="403"):
        await leg(tmp_path_factory.mktemp("elsewhere")).ring()
