"""Teachers at the console, and learners who talk to the real tutor without any audio."""

import html
import re
import secrets
from datetime import timedelta

from app.learning.scope import Scope
from app.session.tutor_session import TutorSession, hang_up
from app.storage import calls
from app.web.console import accounts, identity
from call_flows.contract.events import Pressed, Spoke
from call_flows.contract.replies import AwaitingKind
from harness.calls import NUMBER

# Settings with which the service could ring. Nothing in the console's tests runs the sweep.
TWILIO = {
    "TWILIO_ACCOUNT_SID": "AC" + "0" * 32,
    "TWILIO_AUTH_TOKEN": "a-token",
    "TWILIO_PHONE_NUMBER": "+12025550100",
    "public_url": "https://tutor.example",
}


class Teacher:
    """A signed-in browser without scripts. `client` is its HTTP client."""

    def __init__(self, world, teacher_id):
        self.world, self.id = world, teacher_id

    async def sign_in(self):
        """Without a password, since Argon2 is slow on purpose."""
        services = self.world.services
        token = await services.database.run(accounts.begin_session, self.id, services.now())
        self.client = self.world.client(cookies={identity.SESSION_COOKIE: token})
        self.csrf = identity.csrf_token(token)
        return self

    async def read(self, path, **query):
        """The page's words, without its markup."""
        response = await self.client.get(path, params=query or None)
        assert response.status_code == 200, words_of(response)
        return words_of(response)

    async def post(self, path, **fields):
        return await self.client.post(path, data={"csrf": self.csrf} | fields)

    async def do(self, path, **fields):
        """Send a form that must succeed. Returns the path that it leads to."""
        response = await self.post(path, **fields)
        assert response.status_code == 303, words_of(response)
        return response.headers["location"]

    async def refused(self, path, **fields):
        response = await self.post(path, **fields)
        assert response.status_code == 422, words_of(response)
        return words_of(response)

    async def add_class(self, name):
        return int((await self.do("/admin/classes", name=name, teacher_id=self.id)).split("/")[-1])

    async def enrol(self, class_id, name="Ana", phone=NUMBER, **fields):
        """A second name on one number shares the phone."""
        fields = {"join": "same-class"} | fields
        path = await self.do("/admin/learners", class_id=class_id, name=name, phone=phone, **fields)
        return int(path.split("/")[-1])


async def new_teacher(world, username="teacher", *, admin=False):
    def work(session):
        scope = Scope("a test", world.services.now())
        row = accounts.add_teacher(session, scope, username, "no hash", "America/New_York")
        row.is_admin = admin
        return row.id

    return await Teacher(world, await world.services.database.run(work)).sign_in()


async def days_pass(world, days, *teachers):
    world.epoch += timedelta(days=days)
    for teacher in teachers:
        await teacher.sign_in()


def words_of(response):
    text = re.sub(r"</?(mark|b|span|a)\b[^>]*>", "", response.text)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", text)).split())


class Chat:
    """`async with Chat(world) as chat` is one typed call, as `digame chat` makes it."""

    def __init__(self, world, number=NUMBER):
        self.services, self.number, self.sid = world.services, number, f"CH{secrets.token_hex(16)}"

    async def __aenter__(self):
        services = self.services
        self.id = await services.database.run(
            calls.begin_chat, self.sid, self.number, services.now()
        )
        self.tutor_session = await TutorSession.open(services, self.id)
        return self

    async def __aexit__(self, *_):
        await hang_up(self.services, self.id, "the caller hung up")

    @property
    def awaiting(self):
        return self.tutor_session.reply.awaiting

    @property
    def heard(self):
        return " ".join(phrase.text for phrase in self.tutor_session.reply.phrases)

    async def say(self, text, verdict=None):
        await self.tutor_session.respond(Spoke(text, verdict))

    async def press(self, key):
        await self.tutor_session.respond(Pressed(key))

    async def answer(self):
        await self.say(self.awaiting.answers[0])

    async def reach_recall(self, word=None):
        """Answer rightly until that word, or any, is asked from memory. Returns it."""
        for _ in range(60):
            expected = self.awaiting.answers[0]
            if self.awaiting.kind is AwaitingKind.RECALL and word in (None, expected):
                return expected
            await self.answer()
        raise AssertionError(f"the tutor never asked for {word}")

    async def reach_new_word(self):
        """Answer rightly, until a word is taught that is no classroom phrase. Returns it."""
        course = self.services.default_course
        classroom = {course.items[each].text for each in course.classroom}
        for _ in range(20):
            expected = self.awaiting.answers[0]
            if self.awaiting.kind is AwaitingKind.REPEAT and expected not in classroom:
                return expected
            await self.answer()
        raise AssertionError("the tutor never taught a word")

    async def last_answer(self):
        turns = await self.services.database.read(calls.turns_of, self.id)
        return [turn for turn in turns if turn.verdict][-1]
