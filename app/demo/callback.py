"""Shows one callback from end to end, with a temporary service and a stand-in for Twilio."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from socket import socket
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import SecretStr

from app.call.worker import Worker
from app.core.errors import UserError
from app.core.settings import Settings
from app.engines.loading import load_engines
from app.engines.shared import Engines
from app.outreach import outcomes, reports
from app.runtime.server import WorkerServer, address_of, listen_on
from app.services import Services
from app.storage.tables.callbacks import IN_FLIGHT
from app.telephony.simulator.answering import Answer, answer
from app.telephony.simulator.leg import service_client
from app.telephony.simulator.stand_in import Placed, StandIn
from app.telephony.twilio.api import open_twilio

_LEARNER, _TUTOR = "+12025550123", "+12025550100"
_DEADLINE_S = 30
_NOON = 12


def demonstrate(
    settings: Settings, home: Path, who: Answer, turns: int, show: Callable[[str], None]
) -> None:
    with listen_on("127.0.0.1", 0) as ours, listen_on("127.0.0.1", 0) as twilios:
        services = Services(_isolated(settings, home, ours, twilios), open_carrier=open_twilio)
        with closing(services.database):
            loading: Future[Engines] = Future()
            loading.set_result(load_engines(services.settings, services.courses, services.health))
            with closing(loading.result()):
                demonstration = _Demonstration(services, who, turns, show)
                asyncio.run(demonstration.run(ours, twilios, loading))


def zone_at_noon() -> ZoneInfo:
    """A time zone in which it is now noon, so that the calling hours allow a call."""
    return ZoneInfo(f"Etc/GMT{datetime.now(UTC).hour - _NOON:+d}")


def _isolated(settings: Settings, home: Path, ours: socket, twilios: socket) -> Settings:
    """The user's engines and courses, but none of their data, account or limits."""
    limits = ("calls_from", "calls_until", "outbound_calls_per_day", "allowed_countries")
    return settings.model_copy(
        update={name: Settings.model_fields[name].default for name in limits}
        | {
            "home": home,
            "database_url": None,
            "api_token": SecretStr(secrets.token_hex()),
            "public_url": address_of(ours),
            "twilio_api_url": address_of(twilios),
            "twilio_account_sid": "AC" + "0" * 32,
            "twilio_auth_token": SecretStr(secrets.token_hex()),
            "twilio_phone_number": _TUTOR,
        }
    )


class _Demonstration:
    def __init__(
        self, services: Services, who: Answer, turns: int, show: Callable[[str], None]
    ) -> None:
        self._services, self._who, self._turns, self._show = services, who, turns, show
        self._url = services.settings.public_url or ""

    async def run(self, ours: socket, twilios: socket, loading: Future[Engines]) -> None:
        worker, calls = Worker(self._services), asyncio.Queue[Placed]()
        async with StandIn(self._services.settings, self._url, calls.put).serving(twilios):
            serving = asyncio.create_task(WorkerServer(worker, ours, lambda: None).serve(loading))
            try:
                learner_id = await self._enrol()
                placed = await asyncio.wait_for(calls.get(), _DEADLINE_S)
                await answer(placed, self._who, self._turns, self._show)
                await asyncio.wait_for(self._sum_up(learner_id, placed.leg.sid), _DEADLINE_S)
            except TimeoutError:
                raise UserError(f"the sweep did nothing for {_DEADLINE_S} s") from None
            finally:
                worker.draining = True
                await serving

    async def _enrol(self) -> int:
        now = datetime.now(zone_at_noon())
        zone = str(now.tzinfo)
        at, lesson = f"{now:%H:%M}", self._services.default_course.lessons[0]
        enrolment = {"name": "Sam", "timezone": zone, "callback_time": at, "callback_consent": True}
        learner_id: int = (await self._post("learners", phone=_LEARNER, **enrolment))["id"]
        await self._post(f"learners/{learner_id}/review", lesson=lesson.id)
        self._show(f"Sam has agreed to a call at {at}, and the words of “{lesson.title}” are due.")
        return learner_id

    async def _sum_up(self, learner_id: int, sid: str) -> None:
        services = self._services
        while True:
            callback = await services.database.read(outcomes.find, None, sid)
            if callback and callback.outcome not in IN_FLIGHT:
                break
            await asyncio.sleep(0.5)
        status = await services.database.read(
            reports.status, learner_id, services.settings, services.now()
        )
        self._show(f"Outcome: {callback.outcome}. Next call: {status.next_call_text}.")

    async def _post(self, path: str, **body: object) -> Any:
        token = self._services.settings.api_token
        assert token
        async with service_client(self._url) as http:
            headers = {"Authorization": f"Bearer {token.get_secret_value()}"}
            response = await http.post(f"/api/{path}", json=body, headers=headers)
        return response.raise_for_status().json()
