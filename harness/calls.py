"""The real service and its callers, sharing one virtual clock."""

import asyncio
import tempfile
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path

import httpx
import numpy as np
from sqlmodel import select

from app.call.worker import Worker
from app.core.settings import Settings
from app.runtime.server import listen_on
from app.services import Services
from app.storage.database import Database
from app.storage.tables import LearnerRow
from app.telephony.simulator.handset import Handset
from app.telephony.twilio.api import open_twilio
from app.web.site import build_server
from call_flows.contract.progress import Place, SavedProgress
from harness.learner_voice import clip
from harness.process import API_TOKEN

NUMBER = "+12025550123"  # in New York's time zone


def line_hiss():
    """No real line is digitally silent."""
    random = np.random.default_rng(1)
    return lambda tutor: random.normal(0, 0.0005, len(tutor)).astype(np.float32)


@cache
def empty_database():
    """Migrating afresh would take longer than all the rest of most tests."""
    with tempfile.TemporaryDirectory() as folder:
        Database(Path(folder)).close()
        return Path(folder, "digame.db").read_bytes()


class Caller(Handset):
    async def speak(self, text, language="es"):
        return await self.say(clip(text, language))

    async def turn(self, text, language="es"):
        """Speak, and hear the reply out."""
        await self.speak(text, language)
        assert await self.tutor_finishes()

    async def key(self, key):
        await self.press(key)
        assert await self.tutor_finishes()

    async def awaiting(self):
        return (await self.record())["awaiting"]

    async def expected(self):
        return (await self.awaiting())["answers"][0]

    async def reach(self, kind):
        """Answer rightly until the tutor waits for that kind of answer, and return it."""
        for _ in range(30):
            awaiting = await self.awaiting()
            if awaiting["kind"] == kind:
                return awaiting["answers"][0]
            await self.turn(awaiting["answers"][0], awaiting["language"])
        raise AssertionError(f"the tutor never asked for a {kind}")

    async def turns(self, speaker):
        return [turn for turn in (await self.record())["turns"] if turn["speaker"] == speaker]

    async def verdicts(self):
        return [turn["verdict"] for turn in await self.turns("learner") if turn["verdict"]]


class World:
    def __init__(self, home, engines):
        self.home, self.engines = home, engines
        self.epoch = datetime(2027, 1, 11, 17, tzinfo=UTC)
        self.worker = None

    async def start(self, **settings):
        """Start the service, or start it again with other settings."""
        await self.stop()
        clock = asyncio.get_running_loop().time
        # A developer's own keys and database must never be used.
        fields = Settings.model_fields.values()
        blank = {each.validation_alias: each.default for each in fields if each.validation_alias}
        blank |= dict.fromkeys(["public_url", "courses", "llm_url"])
        self.settings = Settings(
            _env_file=None, **blank | {"home": self.home, "api_token": API_TOKEN} | settings
        )
        if not (file := self.settings.home / "digame.db").exists() and self.settings.home.exists():
            file.write_bytes(empty_database())
        self.services = Services(
            self.settings, lambda: self.epoch + timedelta(seconds=clock()), open_carrier=open_twilio
        )
        self.worker = Worker(self.services, self.engines)
        self._server = build_server(self.worker)
        listening = listen_on("127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{listening.getsockname()[1]}"
        self._serving = asyncio.create_task(self._server.serve([listening]))
        self.http = self.client()
        self.api = self.client(headers={"Authorization": f"Bearer {API_TOKEN}"})

    def client(self, **options):
        # No deadline: files are served from threads that the virtual clock does not wait for.
        return httpx.AsyncClient(
            base_url=self.url, trust_env=False, timeout=None, verify=False, **options
        )

    async def stop(self):
        if self.worker:
            await self.http.aclose()
            await self.api.aclose()
            self._server.should_exit = True
            await self._serving
            self.services.database.close()

    async def enrol(self, phone=NUMBER, **fields):
        """A second name on one number shares the phone."""
        body = {"phone": phone, "join": "same-class", **fields}
        response = await self.api.post("/api/learners", json=body)
        assert response.status_code == 201, response.text
        return response.json()["id"]

    async def leave_at(self, step, lesson="greetings"):
        """Enrol a learner whose last call dropped at this step."""
        learner_id = await self.enrol()
        progress = SavedProgress("es", {"es": Place(lesson, announced=True, step=step)})

        def save(session):
            saved = progress.dump(self.services.now().date(), mid_step=True)
            session.get_one(LearnerRow, learner_id).progress = saved

        await self.services.database.run(save)

    async def learner(self, learner_id):
        return (await self.api.get(f"/api/learners/{learner_id}")).json()

    async def rows(self, table):
        return await self.services.database.run(lambda session: session.exec(select(table)).all())

    def dial(self, number=NUMBER, room=None):
        return Caller(self.url, number, self.settings, room or line_hiss())

    @asynccontextmanager
    async def call(self, number=NUMBER, lesson=None, room=None):
        """A call whose greeting has been heard out."""
        if lesson:
            await self.enrol(number, lesson=lesson)
        async with self.dial(number, room) as caller:
            assert await caller.tutor_finishes()
            yield caller
        await asyncio.sleep(0.1)
