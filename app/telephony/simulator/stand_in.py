"""A loopback stand-in for the part of Twilio's REST API that we use. It rings no real phone."""

import asyncio
import base64
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass
from socket import socket

import uvicorn
from fastapi import APIRouter, Depends, FastAPI, Request
from fastapi.responses import JSONResponse
from pydantic.alias_generators import to_snake

from app.core.phone_numbers import e164
from app.core.settings import Settings
from app.telephony.simulator.leg import Leg

log = logging.getLogger(__name__)

_NUMBER_SID = "PN" + "0" * 32
_NUMBER_FIELDS = (
    *("VoiceUrl", "VoiceMethod", "VoiceFallbackUrl", "VoiceFallbackMethod", "VoiceApplicationSid"),
    *("StatusCallback", "StatusCallbackMethod", "SmsUrl", "SmsMethod", "SmsApplicationSid"),
    "TrunkSid",
)
_LONGEST_TEXT = 1600


class ApiError(Exception):
    """Answered in the form of Twilio's errors."""

    def __init__(self, status: int, code: int, message: str) -> None:
        self.status, self.code, self.message = status, code, message


@dataclass(frozen=True, slots=True)
class Placed:
    """A call that the service has asked for."""

    leg: Leg
    fields: dict[str, str]  # by Twilio's names, such as "Url"


class StandIn:
    def __init__(
        self,
        settings: Settings,
        service_url: str,
        on_call: Callable[[Placed], Awaitable[object]],
        on_text: Callable[[str, str], object] = lambda to, body: None,
    ) -> None:
        self.settings, self.service_url = settings, service_url
        self.number = {
            to_snake(name): "POST" if "Method" in name else "" for name in _NUMBER_FIELDS
        }
        self._on_call, self._on_text = on_call, on_text
        self._calls: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def serving(self, listening: socket) -> AsyncIterator[None]:
        config = uvicorn.Config(
            self._site(), log_config=None, lifespan="off", timeout_graceful_shutdown=1
        )
        server = uvicorn.Server(config)
        # Ctrl-C belongs to the command that runs us, and uvicorn has no option to leave it alone.
        server.capture_signals = nullcontext  # type: ignore[assignment,method-assign]
        serving = asyncio.create_task(server.serve([listening]))
        try:
            yield
        finally:
            server.should_exit = True
            for call in self._calls:
                call.cancel()
            await asyncio.wait([serving, *self._calls])

    async def create_call(self, request: Request) -> dict[str, str]:
        fields = await self._addressed(request)
        if not fields.get("Url", "").startswith(f"{self.settings.public_url}/"):
            raise ApiError(400, 21205, "Url is not at DIGAME_PUBLIC_URL")
        leg = Leg(self.service_url, fields["To"], self.settings, outbound=True)
        call = asyncio.create_task(self._ring(Placed(leg, fields)))
        self._calls.add(call)
        call.add_done_callback(self._calls.discard)
        return {"sid": leg.sid, "status": "queued", "queue_time": "0"}

    async def create_message(self, request: Request) -> dict[str, str]:
        fields = await self._addressed(request)
        if not 0 < len(fields.get("Body", "")) <= _LONGEST_TEXT:
            raise ApiError(400, 21602, f"Body must be 1 to {_LONGEST_TEXT} characters")
        self._on_text(fields["To"], fields["Body"])
        return {"sid": f"SM{secrets.token_hex(16)}", "status": "queued"}

    async def _list_numbers(self, request: Request) -> dict[str, object]:
        ours = self.settings.twilio_phone_number
        found = (
            [self._our_number()] if request.query_params.get("PhoneNumber", ours) == ours else []
        )
        return {"incoming_phone_numbers": found, "next_page_uri": None}

    async def _update_number(self, request: Request) -> dict[str, str]:
        for name, value in (await request.form()).items():
            if name not in _NUMBER_FIELDS:
                raise ApiError(400, 20001, f"{name} is not a parameter")
            self.number[to_snake(name)] = str(value)
        return self._our_number()

    def _our_number(self) -> dict[str, str]:
        ours = self.settings.twilio_phone_number or ""
        return self.number | {"sid": _NUMBER_SID, "phone_number": ours}

    async def _addressed(self, request: Request) -> dict[str, str]:
        fields = {name: str(value) for name, value in (await request.form()).items()}
        if fields.get("From") != self.settings.twilio_phone_number:
            raise ApiError(400, 21210, "From is not a number of this account")
        if e164(fields.get("To", "")) != fields.get("To", ""):
            raise ApiError(400, 21211, "To is not a phone number")
        return fields

    async def _ring(self, placed: Placed) -> None:
        try:
            await self._on_call(placed)
        except Exception as error:
            log.warning("the stand-in lost call %s: %r", placed.leg.sid, error)

    async def _authenticate(self, request: Request) -> None:
        token = self.settings.twilio_auth_token
        pair = f"{self.settings.twilio_account_sid}:{token.get_secret_value() if token else ''}"
        wanted = f"Basic {base64.b64encode(pair.encode()).decode()}"
        is_ours = request.path_params["account"] == self.settings.twilio_account_sid
        if request.headers.get("authorization") != wanted or not is_ours:
            raise ApiError(401, 20003, "Authenticate")

    def _site(self) -> FastAPI:
        api = APIRouter(
            prefix="/2010-04-01/Accounts/{account}", dependencies=[Depends(self._authenticate)]
        )
        api.post("/Calls.json", status_code=201)(self.create_call)
        api.post("/Messages.json", status_code=201)(self.create_message)
        api.get("/IncomingPhoneNumbers.json")(self._list_numbers)
        api.post(f"/IncomingPhoneNumbers/{_NUMBER_SID}.json")(self._update_number)
        site = FastAPI(openapi_url=None)
        site.include_router(api)
        site.exception_handler(ApiError)(_as_response)
        return site


async def _as_response(_: Request, error: ApiError) -> JSONResponse:
    body = {"status": error.status, "code": error.code, "message": error.message}
    return JSONResponse(body, error.status)
