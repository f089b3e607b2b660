import pytest

from benchmarks.teaching_school import School, text_of
from call_flows.exchange import AwaitingKind, Pressed, Silent, Spoke
from call_flows.record import Rated
from curriculum.library import load_courses


class Caller:
    """Talks to a tutor as `digame chat` would, with a record that lasts from call to call."""

    def __init__(self, courses, **settings):
        self.school = School(courses, **settings)

    def ring(self, lesson=None, *, days_later=0):
        self.school.wait(days=days_later)
        self.reply = self.school.call(lesson)
        return self

    def send(self, event):
        self.reply = self.school.respond(event)
        return self

    def say(self, text, verdict=None, **details):
        return self.send(Spoke(text, verdict, **details))

    def press(self, keys):
        for key in keys:
            self.send(Pressed(key))
        return self

    def wait(self):
        return self.send(Silent())

    def answer(self, times=1):
        for _ in range(times):
            self.say(self.expected)
        return self

    def answer_until(self, reached):
        for _ in range(200):
            if reached(self):
                return self
            self.answer()
        raise AssertionError(f"never got there; last heard: {self.heard}")

    def until_recall(self):
        return self.answer_until(lambda caller: caller.kind is AwaitingKind.RECALL)

    def gist(self, text, verdict=None, **details):
        return self.school.tutor.gist(Spoke(text, verdict, **details))

    def changes(self, kind):
        return [change for change in self.school.changes if isinstance(change, kind)]

    def ratings(self, item_id):
        return [rated.rating for rated in self.changes(Rated) if rated.item_id == item_id]

    def card(self, item_id, course_id="es"):
        return self.school.cards.get((course_id, item_id))

    @property
    def heard(self):
        return text_of(self.reply)

    @property
    def expected(self):
        return self.reply.awaiting.answers[0]

    @property
    def kind(self):
        return self.reply.awaiting and self.reply.awaiting.kind

    @property
    def step(self):
        return self.kind, self.expected


@pytest.fixture(scope="session")
def courses():
    return load_courses()


@pytest.fixture
def new_caller(courses):
    return lambda courses=courses, **settings: Caller(courses, **settings)


@pytest.fixture
def caller(new_caller):
    return new_caller()


@pytest.fixture
def asked_zero(caller):
    """Taught cero, uno and dos, and now asked for cero."""
    caller.ring("numbers").until_recall()
    assert caller.expected == "cero"
    return caller


@pytest.fixture
def knows_numbers(caller):
    """Has been through the numbers, and is being offered the next lesson."""
    return caller.ring("numbers").answer_until(lambda caller: "the end of" in caller.heard)
