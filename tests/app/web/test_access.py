"""Who is served: signatures, stream tokens, local callers and the browser phone's sign-in."""

import asyncio
import json
from datetime import timedelta
from xml.etree import ElementTree

import pytest
from twilio.request_validator import RequestValidator
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from app.storage.tables import NumberRow
from harness.process import API_TOKEN

FORM = {"CallSid": "CA1", "From": "+12025550123", "FromCity": ""}
TWILIO = {"TWILIO_AUTH_TOKEN": "12345", "public_url": "https://tutor.example:8443"}
PROXIED = {"X-Forwarded-For": "203.0.113.9"}
NOT_LOCAL = [
    PROXIED,
    {"Forwarded": "for=203.0.113.9"},
    {"X-Real-IP": "203.0.113.9"},
    {"CF-Connecting-IP": "203.0.113.9"},
    {"Host": "tutor.example"},
    {"Host": "localhost.tutor.example"},
    {"Origin": "https://tutor.example"},
    {"Origin": "null"},
]


def signed(url, form=None):
    return {"X-Twilio-Signature": RequestValidator("12345").compute_signature(url, form or {})}


async def token_for(world, sid, headers=None):
    response = await world.http.post("/twilio/voice", data=FORM | {"CallSid": sid}, headers=headers)
    parameter = ElementTree.fromstring(response.text).find("Connect/Stream/Parameter")
    return None if parameter is None else parameter.get("value")


async def stream_is_served(world, sid, token, headers=None, path="/twilio/media"):
    start = {
        "streamSid": "MZ1",
        "callSid": sid,
        "mediaFormat": {"encoding": "audio/x-mulaw", "sampleRate": 8000},
        "customParameters": {"token": token},
    }
    try:
        async with connect(
            f"ws{world.url[4:]}{path}", additional_headers=headers, proxy=None
        ) as ws:
            await ws.send(json.dumps({"event": "start", "start": start}))
            return json.loads(await ws.recv())["event"] == "media"
    except (ConnectionClosed, InvalidStatus):
        return False


async def test_a_signature_is_checked_against_the_public_url(world, caplog):
    await world.start(**TWILIO)
    good = signed("https://tutor.example:8443/twilio/voice", FORM)
    response = await world.http.post("/twilio/voice", data=FORM, headers=good | PROXIED)
    assert response.headers["content-type"].startswith("text/xml")
    assert 'url="wss://tutor.example:8443/twilio/media"' in response.text

    for form, headers in [
        (FORM, {}),
        (FORM | {"From": "+12025550199"}, good),
        (FORM, signed(f"{world.url}/twilio/voice", FORM)),
    ]:
        for path in ("/twilio/voice", "/twilio/status"):
            assert (await world.http.post(path, data=form, headers=headers)).status_code == 403
    assert "DIGAME_PUBLIC_URL" in caplog.text and "12345" not in caplog.text


@pytest.mark.parametrize("form", ["/twilio/media", "/twilio/media/", ":443/twilio/media"])
async def test_the_socket_needs_a_signature_in_one_of_twilios_forms(world, form):
    await world.start(**TWILIO | {"public_url": "https://tutor.example"})
    token = await token_for(world, "CA1", signed("https://tutor.example/twilio/voice", FORM))
    assert not await stream_is_served(world, "CA1", token)
    assert not await stream_is_served(world, "CA1", token, path="/phone/media")
    assert await stream_is_served(world, "CA1", token, signed(f"wss://tutor.example{form}"))


async def test_a_token_opens_its_own_call_once_and_not_for_long(world):
    first, second = await token_for(world, "CA1"), await token_for(world, "CA2")
    assert not await stream_is_served(world, "CA1", second)
    assert not await stream_is_served(world, "CA1", "")
    assert await stream_is_served(world, "CA1", first)
    assert not await stream_is_served(world, "CA1", first)
    assert await token_for(world, "CA1") is None
    world.epoch += timedelta(minutes=2)
    assert not await stream_is_served(world, "CA2", second)


async def test_a_call_that_never_connects_is_closed_by_its_status(world):
    await token_for(world, "CA1")
    await world.http.post("/twilio/status", data=FORM | {"CallStatus": "completed"})
    assert (await world.api.get("/api/calls/CA1")).json()["status"] == "completed"


async def test_without_credentials_only_local_callers_are_served(world):
    token = await token_for(world, "CA1")
    for headers in NOT_LOCAL:
        response = await world.http.post("/twilio/voice", data=FORM, headers=headers)
        assert response.status_code == 403, headers
        assert (await world.http.get("/phone", headers=headers)).status_code == 303
        assert (await world.http.post("/phone/calls", headers=headers)).status_code == 401
    assert not await stream_is_served(world, "CA1", token, PROXIED)
    assert not await stream_is_served(world, "CA1", token, {"Origin": "https://tutor.example"})


async def test_the_api_needs_its_token_and_is_closed_when_none_is_set(world):
    own = {"Authorization": f"Bearer {await token_for(world, 'CA1')}"}
    await token_for(world, "CA2")
    assert (await world.http.get("/api/calls/CA1", headers=own)).status_code == 200
    assert (await world.http.get("/api/calls/CA1", headers=own | PROXIED)).status_code == 401
    await world.start(api_token=None)
    paths = (await world.http.get("/api/openapi.json")).json()["paths"]
    routes = [(verb, path) for path in paths if path.startswith("/api") for verb in paths[path]]
    assert len(routes) >= 4
    for verb, path in routes:
        for headers in ({}, own, {"Authorization": "Bearer"}, {"Authorization": "Bearer None"}):
            url = path.format(learner_id=1, class_id=1, sid="CA2")
            assert (await world.http.request(verb, url, headers=headers)).status_code == 401


async def test_a_browser_is_its_own_learner_and_reads_only_its_own_calls(world):
    await world.enrol()
    await token_for(world, "CA1")
    call = (await world.http.post("/phone/calls", json={"From": FORM["From"]})).json()
    sid, token = call["callSid"], call["parameters"]["token"]
    assert await stream_is_served(world, sid, token, path=call["path"])
    assert (await world.http.get(f"/phone/calls/{sid}")).json()["learner_id"] == 2
    assert (await world.rows(NumberRow))[1].address.startswith("browser:")
    assert (await world.http.get("/phone/calls/CA1")).status_code == 404
    await world.http.post("/phone/forget")
    assert (await world.http.get(f"/phone/calls/{sid}")).status_code == 404


async def test_elsewhere_the_browser_phone_needs_a_sign_in_which_expires(world):
    async def sign_in(token):
        return await world.http.post("/phone/sign-in", data={"token": token}, headers=PROXIED)

    async def may_call(**headers):
        return (await world.http.post("/phone/calls", headers=PROXIED | headers)).is_success

    cookie = (await sign_in(API_TOKEN)).headers["set-cookie"].partition(";")[0]
    assert API_TOKEN not in cookie
    assert await may_call(Cookie=cookie)
    assert not await may_call(Cookie=cookie + "x")
    assert not await may_call(Cookie=cookie, Origin="https://elsewhere.example")
    world.epoch += timedelta(hours=13)
    assert not await may_call(Cookie=cookie)

    outcomes = [(await sign_in("guess")).headers["location"] for _ in range(11)]
    assert outcomes[0].endswith("#refused") and outcomes[-1].endswith("#throttled")
    await asyncio.sleep(601)
    assert (await sign_in(API_TOKEN)).headers["location"] == "/phone"


async def test_an_oversized_or_nameless_webhook_is_refused(world):
    assert (await world.http.post("/twilio/voice", data={"a": "x" * 70_000})).status_code == 413
    assert (await world.http.post("/twilio/voice", data={"From": "x"})).status_code == 400
