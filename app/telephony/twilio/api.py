"""Twilio's REST API, through its SDK, with a deadline on every request and no request repeated."""

import asyncio
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from app.core.carrier import (
    CarrierError,
    NotTakenError,
    NoVerdictError,
    OptedOutError,
    RefusedError,
)
from app.core.settings import Settings

Result = TypeVar("Result")

_DEADLINE_S = 10
_UNAUTHORISED, _TOO_MANY_REQUESTS, _SERVER_ERROR = 401, 429, 500
_REQUEST_TIMEOUT = 408
_OPTED_OUT = 21610
_PAST_THE_LIMIT_S = 300  # for the goodbye, after which Twilio ends the call whatever we do
# These would be the same for any number, so the request is tried again.
_ACCOUNT_CODES = {10004, 10005, 20003, 20005, 20404, 21210, 21212, 21213}
_CAUSES: dict[int | None, str] = {
    10004: "the Twilio account has as many calls at once as it may",
    10005: "voice calls are disabled on the Twilio account",
    20005: "the Twilio account is not active",
    21210: "TWILIO_PHONE_NUMBER does not belong to the account",
    21211: "the learner's number is not valid",
    21214: "the learner's number cannot be reached",
    21215: "the account's geographic permissions at Twilio leave out this number",
    21216: "Twilio blocks this number, or the account has no approved customer profile",
    21217: "the learner's number is not valid",
    21219: "a trial account can ring only numbers that are verified at Twilio",
}


class TwilioCarrier:
    """Implements `app.core.carrier.Carrier`."""

    def __init__(self, client: Any, settings: Settings) -> None:
        self.client, self._settings = client, settings

    async def place_call(self, address: str, reference: str, ring_s: int) -> str:
        settings, here = self._settings, f"{self._settings.public_url}/twilio"
        pending = self.client.calls.create_async(
            to=address,
            from_=settings.twilio_phone_number,
            url=f"{here}/voice/{reference}",
            fallback_url=f"{here}/fallback",
            status_callback=f"{here}/status/{reference}",
            status_callback_event=["initiated", "ringing", "answered", "completed"],
            timeout=ring_s,
            # Twice over, for a teacher who may be put through at the end of a lesson.
            time_limit=min(2 * 60 * settings.max_call_minutes + _PAST_THE_LIMIT_S, 14_400),
            machine_detection="Enable",
            async_amd="true",  # or a person would wait in silence for the verdict
            async_amd_status_callback=f"{here}/machine/{reference}",
        )
        sid: str = (await request(pending)).sid
        return sid

    async def send_text(self, address: str, body: str) -> None:
        ours = self._settings.twilio_phone_number
        await request(self.client.messages.create_async(to=address, from_=ours, body=body))


@asynccontextmanager
async def open_twilio(settings: Settings) -> AsyncIterator[TwilioCarrier]:
    # The import takes long enough to be heard in the calls that this event loop carries.
    await asyncio.to_thread(_import_sdk)
    import aiohttp
    from twilio.http.async_http_client import AsyncTwilioHttpClient
    from twilio.rest import Client

    assert settings.twilio_auth_token
    http = AsyncTwilioHttpClient(pool_connections=False)
    # A kept connection that the other end has just closed would leave a request's fate unknown.
    http.session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True))
    try:
        client = Client(
            settings.twilio_account_sid,
            settings.twilio_auth_token.get_secret_value(),
            http_client=http,
        )
        if settings.twilio_api_url:
            # An edge or a region in the environment would rewrite the host.
            client.api.base_url, client.edge, client.region = settings.twilio_api_url, None, None
        yield TwilioCarrier(client, settings)
    finally:
        await http.close()


async def request(pending: Awaitable[Result]) -> Result:
    """Await one of the SDK's requests. Raises the `CarrierError` that says what became of it."""
    import aiohttp
    from twilio.base.exceptions import TwilioException

    try:
        async with asyncio.timeout(_DEADLINE_S):
            return await pending
    except aiohttp.ClientConnectorError as error:
        raise NotTakenError(f"cannot connect to {error.host}:{error.port}") from None
    except TimeoutError:
        raise NoVerdictError(f"Twilio did not answer in {_DEADLINE_S} s") from None
    except TwilioException as error:
        raise _verdict(error) from None
    except (aiohttp.ClientError, ValueError) as error:
        raise NoVerdictError(f"Twilio's answer was cut off or garbled: {error}") from None


def _verdict(error: Exception) -> CarrierError:
    status, code = getattr(error, "status", None), getattr(error, "code", None)
    if status is None and error.args:  # a listing's error carries the response instead
        status = getattr(error.args[-1], "status_code", None)
    message = f"Twilio answered HTTP {status}" + (f", error {code}" if code else "")
    if code in _CAUSES:
        message += f": {_CAUSES[code]}"
    if not isinstance(status, int) or status >= _SERVER_ERROR or status == _REQUEST_TIMEOUT:
        return NoVerdictError(message)
    if status == _UNAUTHORISED:
        return NotTakenError(f"{message}; check TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN")
    if status == _TOO_MANY_REQUESTS or code in _ACCOUNT_CODES:
        return NotTakenError(message)
    return OptedOutError(message) if code == _OPTED_OUT else RefusedError(message)


def _import_sdk() -> None:
    import twilio.http.async_http_client
    import twilio.rest.api.v2010  # noqa: F401
