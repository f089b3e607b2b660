"""A learner's browser on another machine, and calls that are typed in place of spoken."""

import re
import secrets

from sqlmodel import update

from app.session.tutor_session import TutorSession, hang_up
from app.storage import calls, sign_in_codes
from app.storage.tables import CallRow, CallStatus, Channel
from call_flows.contract.events import Pressed, Silent, Spoke
from call_flows.contract.phrasing import transcribed
from harness.calls import NUMBER


class Browser:
    def __init__(self, world, address="203.0.113.7"):
        self.world, self.headers = world, {"X-Forwarded-For": address}

    async def get(self, path, **headers):
        return await self.world.http.get(path, headers=self.headers | headers)

    async def post(self, path, data=None, **headers):
        return await self.world.http.post(path, data=data, headers=self.headers | headers)

    async def enter(self, code, **fields):
        """Gives where the browser is sent."""
        response = await self.post("/phone/sign-in", {"code": code, **fields})
        self.world.http.cookies.clear()
        if cookie := response.headers.get("set-cookie"):
            assert re.search("HttpOnly.*SameSite=strict.*Secure", cookie)
            self.headers["Cookie"] = cookie.partition(";")[0]
        return response.headers["location"]

    async def sign_in(self, learner_id):
        assert await self.enter(await code_for(self.world, learner_id)) == "/phone"
        return self

    async def call(self, query=""):
        response = await self.post(f"/phone/calls{query}")
        assert response.status_code == 200, response.text
        return await TypedCall.answer(self.world, response.json()["callSid"])

    async def coach(self):
        return (await self.get("/phone/coach")).json()


async def code_for(world, learner_id):
    return await world.services.database.run(sign_in_codes.issue, learner_id, world.services.now())


class TypedCall:
    @classmethod
    async def by_phone(cls, world, number=NUMBER):
        sid = f"CA{secrets.token_hex(16)}"
        await world.worker.expect_call(sid, Channel.PHONE, number)
        attested = update(CallRow).filter_by(sid=sid).values(verified=True)
        await world.services.database.run(lambda session: session.exec(attested))
        return await cls.answer(world, sid)

    @classmethod
    async def answer(cls, world, sid):
        def claim(session):
            row: CallRow = calls.call_by_sid(session, sid)
            row.status = CallStatus.IN_PROGRESS
            return row.id

        call = cls()
        call.services, call.sid = world.services, sid
        call.tutor_session = await TutorSession.open(
            world.services, await world.services.database.run(claim)
        )
        return call

    @property
    def said(self):
        return transcribed(self.tutor_session.reply.phrases)

    async def say(self, *texts, **about):
        """Gives the last reply. A digit or a star is a key, and an empty text a silence."""
        for text in texts:
            is_key = re.fullmatch(r"[\d*#]", text)
            event = Pressed(text) if is_key else Spoke(text, **about) if text else Silent()
            await self.tutor_session.respond(event)
        return self.said

    async def hang_up(self):
        await hang_up(self.services, self.tutor_session.call.id, "the caller hung up")
