from dataclasses import replace

import pytest

from benchmarks.teaching.school import School, text_of
from call_flows.contract.changes import Rated, StoppedCalls
from call_flows.contract.context import CallContext
from call_flows.contract.events import Pressed, Silent, Spoke
from call_flows.contract.phone import Phone, PhoneChange
from call_flows.contract.replies import AwaitingKind
from curriculum.course import Course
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


@pytest.fixture(scope="session")
def word_courses(courses):
    """The Spanish course with its words alone, as a teacher's own course may be."""
    bare = {"patterns": (), "sentences": (), "about_me": (), "story": None, "scene": None}
    lessons = tuple(lesson.model_copy(update=bare) for lesson in courses["es"].lessons)
    fields = {name: getattr(courses["es"], name) for name in Course.model_fields}
    return {"es": Course.model_construct(**fields | {"lessons": lessons})}


@pytest.fixture
def word_caller(new_caller, word_courses):
    return new_caller(word_courses)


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


class PhoneCaller(Caller):
    """A caller whose service can ring and text. Errands are answered from `results`."""

    def __init__(self, courses, **settings):
        super().__init__(courses, **settings)
        self.results = lambda effect: None

    def ring(self, lesson=None, *, days_later=0, call_context=None, **facts):
        self.school.wait(days=days_later)
        phone = Phone(**{"can_ring": True, "our_number": "+12025550100"} | facts)
        self.reply = self.school.call(lesson, replace(call_context or CallContext(), phone=phone))
        return self

    def send(self, event):
        super().send(event)
        if effect := self.reply.effect:
            self.reply = self.school.carry_on(self.results(effect))
        return self

    def do(self, *acts):
        """Each is keys, words, or None for a silence."""
        for act in acts:
            if act is None:
                self.wait()
            else:
                (self.say if act.strip("0123456789*#") else self.press)(act)
        return self

    def cut_in(self, event, phrases_heard=0):
        self.school.tutor.cut_off(self.reply.phrases[:phrases_heard])
        return self.send(replace(event, question_heard=False))

    @property
    def asked_for(self):
        """The changes to calls and texts."""
        return self.changes(PhoneChange | StoppedCalls)


@pytest.fixture(scope="session")
def new_phone(courses):
    return lambda **settings: PhoneCaller(courses, **settings)


@pytest.fixture
def phone(new_phone):
    return new_phone()
