import asyncio
import secrets
from datetime import UTC, datetime, timedelta

import pytest
from sqlmodel import select

from app import services as school_module
from app.core.settings import Settings
from app.services import Services
from app.session.tutor_session import TutorSession
from app.storage import calls
from app.storage.tables import CallRow, TurnRow
from call_flows.contract.events import Pressed, Silent, Spoke
from call_flows.contract.phrasing import transcribed
from harness.calls import empty_database
from harness.model_server import KEY, LOCAL_MODEL, ModelServer


class Chat:
    """Typed conversations with the real tutor, storage and SDK, and a stand-in for each server."""

    def __init__(self, home):
        self.home, self.services = home, None
        self.groq, self.local = ModelServer(), ModelServer()

    async def open(self, *engines, **settings):
        await self.close()
        given = {"home": self.home, "GROQ_API_KEY": None, "llm_url": None, "DATABASE_URL": None}
        if "groq" in engines:
            given |= {"GROQ_API_KEY": KEY, "GROQ_BASE_URL": self.groq.url}
        if "local" in engines:
            given |= {"llm_url": self.local.url + "/v1", "llm_model": LOCAL_MODEL}
        clock, epoch = asyncio.get_running_loop().time, datetime(2027, 1, 11, 17, tzinfo=UTC)
        self.services = Services(
            Settings(_env_file=None, **given | settings),
            lambda: epoch + timedelta(seconds=clock()),
        )
        return await self.call()

    async def call(self, **facts):
        services = self.services
        sid = f"CH{secrets.token_hex(16)}"
        call_id = await services.database.run(calls.begin_chat, sid, "chat:local", services.now())
        await services.database.run(lambda s: s.get_one(CallRow, call_id).sqlmodel_update(facts))
        self.tutor_session = await TutorSession.open(services, call_id)
        return self

    async def close(self):
        if self.services:
            await self.services.llms.aclose()
            self.services.database.close()

    async def say(self, *texts):
        """Gives the last reply. A digit is a key, and an empty text a silence."""
        for text in texts:
            event = Pressed(text) if text.isdigit() else Spoke(text) if text else Silent()
            await self.tutor_session.respond(event)
        return transcribed(self.reply.phrases)

    async def talk(self, *engines, **settings):
        """Into a conversation that the tutor has opened with a question."""
        await self.open(*engines or ["groq"], **settings)
        (self.local if engines == ("local",) else self.groq).queue("¿Qué te gusta comer?")
        assert "¿Qué te gusta comer?" in await self.say("let's just chat")

    async def until_asked(self, answer):
        """Answer rightly until that answer is asked for from memory."""
        while self.reply.awaiting.kind != "recall" or self.reply.awaiting.answers[0] != answer:
            await self.say(self.reply.awaiting.answers[0])

    async def rows(self, table):
        return await self.services.database.run(lambda session: session.exec(select(table)).all())

    async def last_turn(self):
        return max(await self.rows(TurnRow), key=lambda turn: turn.id)

    @property
    def reply(self):
        return self.tutor_session.reply


@pytest.fixture(scope="session")
def all_courses():
    return school_module.load_courses(None)


@pytest.fixture
def chat(runner, tmp_path):
    (tmp_path / "digame.db").write_bytes(empty_database())
    chat = Chat(tmp_path)
    runner.run(chat.groq.start())
    runner.run(chat.local.start())
    yield chat
    for closing in (chat.close, chat.groq.stop, chat.local.stop):
        runner.run(closing())
