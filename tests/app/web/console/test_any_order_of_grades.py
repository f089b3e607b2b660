"""After any order of answers, disputes, overrulings, reconnections, fresh starts and undos, each
card equals a replay of its final grades.

The replay shares no code with the product. It goes by its own record of what was done, and by the
FSRS library. From storage it takes only what the tutor made of each answer as it was given.
"""

import random
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import fsrs
import pytest
from fsrs import Rating

from app.session.tutor_session import TutorSession
from app.storage.tables import CardRow, LearnerRow, TurnRow
from call_flows.contract.events import Spoke
from harness.console import Chat, days_pass

STEPS = 90
ANSWERS_TO_REACH_SENTENCES = 14
WEIGHTS = {
    "answer": 30,
    "miss": 16,
    "slip": 10,
    "not_know": 3,
    "mumble": 2,
    "take_a_hint": 3,
    "go_straight_on": 3,
    "dispute": 9,
    "overrule": 12,
    "reconnect": 6,
    "call_again": 8,
    "start_over": 3,
    "undo": 3,
}
IF_RIGHT = {"unaided": Rating.Good, "shaky": Rating.Hard}
FSRS = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


@dataclass
class Grade:
    turn_id: int
    sitting: int  # a call, or the part of one before or after a "start over"
    day: date
    word: str
    said: tuple[str, str]  # and what was expected
    stake: str | None
    verdict: str
    carried: dict  # the other cards of a sentence, with their stakes
    disputed: bool = False
    decided: bool = False

    @property
    def rating(self):
        if self.verdict == "right":
            return IF_RIGHT.get(self.stake)
        return Rating.Again if self.stake and self.verdict != "unheard" else None

    @property
    def waits(self):
        return self.disputed and not self.decided


def replay(grades):
    """What the card of a word with these grades must say."""
    firsts = {}
    for grade in grades:
        if grade.rating:
            firsts.setdefault(grade.sitting, grade)
    reviews = [grade for grade in firsts.values() if not grade.waits]
    card, due, last = fsrs.Card(card_id=1), None, None
    for review in reviews:
        card, _ = FSRS.review_card(card, review.rating, datetime.combine(review.day, time(), UTC))
        if last is None:
            due = review.day + timedelta(days=1)
        else:
            due = min(due, card.due.date()) if last == review.day else card.due.date()
        last = review.day
    return {
        "reviews": len(reviews),
        "lapses": sum(review.rating is Rating.Again for review in reviews),
        "cued_recalls": sum(grade.rating in IF_RIGHT.values() for grade in grades),
        "last_review": last,
        "stability": card.stability,
        "difficulty": card.difficulty,
    } | ({"due": due} if due else {})


class Story:
    """Does things to one learner through the tutor, the console and the API, and notes them."""

    def __init__(self, world, teacher, seed):
        self.world, self.teacher, self.random = world, teacher, random.Random(seed)
        self.grades = []
        self.eras = [[]]  # the grades between one "start over" and the next; the last ones count
        self.sitting, self.call_of = 0, {}
        self.tries = []  # the wrong ones, at the last question that was missed
        self.is_second_try = False
        self.chat = None

    async def answer(self):
        await self.say(self.chat.awaiting.answers[0])

    async def miss(self, wrong=()):
        question, was_second = self.question(), self.is_second_try
        wrong = wrong or ["la biblioteca", "la biblioteca", "el queso"]
        grade = await self.say(self.random.choice(wrong))
        if grade and grade.verdict in ("wrong", "near"):
            self.tries = [*self.tries, grade] if was_second else [grade]
            self.is_second_try = not was_second and self.question() == question

    async def slip(self):
        """One of the likely faults, if the question is a sentence."""
        await self.miss(self.chat.awaiting.rivals)

    async def not_know(self):
        await self.say("I don't know")

    async def mumble(self):
        question, was_second = self.question(), self.is_second_try
        await self.say("", "unheard")
        self.is_second_try = was_second and self.question() == question

    async def take_a_hint(self):
        if not self.is_second_try:
            await self.chat.press("3")

    async def go_straight_on(self):
        """A wrong answer is put right before the verdict has been heard."""
        right, tutor_session = self.chat.awaiting.answers[0], self.chat.tutor_session
        if (await tutor_session.respond(Spoke("el queso"))).verdict:
            await tutor_session.begin_reply(Spoke(right), instead=True)
            await self.note()

    async def dispute(self):
        question = self.question()
        await self.chat.say("I was right")
        if "may have misheard" in self.chat.heard:
            for grade in self.tries:
                grade.disputed = True
        self.is_second_try &= self.question() == question and "misheard" not in self.chat.heard

    async def overrule(self):
        waiting = [grade for grade in self.grades if grade.waits]
        at_stake = [grade for grade in self.grades if grade.stake]
        if not (choices := self.random.choice([waiting, at_stake, self.grades])):
            return
        chosen = self.random.choice(choices)
        verdict = self.random.choice(["right", "right", "wrong", "near", "unheard"])
        await self.teacher.do(f"/admin/turns/{chosen.turn_id}/grade", verdict=verdict)
        call = self.call_of[chosen.sitting]
        alike = [g for g in waiting if (self.call_of[g.sitting], g.said) == (call, chosen.said)]
        for grade in alike if chosen.waits else [chosen]:
            grade.verdict, grade.decided = verdict, True

    async def reconnect(self):
        question = self.question()
        self.chat.tutor_session = await TutorSession.open(self.world.services, self.chat.id)
        self.is_second_try &= self.question() == question

    async def call_again(self):
        if self.chat:
            await self.chat.__aexit__()
            await days_pass(self.world, self.random.choice([0, 1, 1, 4]), self.teacher)
        self.chat = await Chat(self.world).__aenter__()
        self.next_sitting()

    async def start_over(self):
        await self.chat.say("start over")
        await self.chat.say("yes")
        self.eras.append([])
        self.next_sitting()

    async def undo(self):
        if len(self.eras) == 1:
            return
        path = "learners/1/undo-start-over"
        if self.random.random() < 0.5:
            await self.teacher.do(f"/admin/{path}")
        else:
            assert (await self.world.api.post(f"/api/{path}")).is_success
        self.eras[-2:] = [self.eras[-2] + self.eras[-1]]

    def next_sitting(self):
        self.sitting += 1
        self.call_of[self.sitting] = self.chat.id
        self.tries, self.is_second_try = [], False

    def question(self):
        return self.chat.awaiting and (self.chat.awaiting.kind, self.chat.awaiting.answers[:1])

    async def say(self, text, verdict=None):
        await self.chat.say(text, verdict)
        return await self.note()

    async def note(self):
        self.is_second_try = False
        if not self.chat.tutor_session.reply.verdict:
            return None
        services, turn_id = self.world.services, self.chat.tutor_session.call.turn_ids[0]
        turn, learner = await services.database.read(
            lambda session: (session.get(TurnRow, turn_id), session.get(LearnerRow, 1))
        )
        day = services.now().astimezone(ZoneInfo(learner.timezone)).date()
        said = (turn.text, turn.expected)
        grade = Grade(
            turn.id,
            self.sitting,
            day,
            turn.item_id,
            said,
            turn.stake,
            turn.verdict,
            turn.carried or {},
        )
        self.grades.append(grade)
        self.eras[-1].append(grade)
        return grade

    async def check(self, done):
        by_word = defaultdict(list)
        for grade in self.eras[-1]:
            by_word[grade.word].append(grade)
            for word, stake in grade.carried.items() if grade.verdict == "right" else ():
                by_word[word].append(replace(grade, stake=stake))
        cards = {card.item_id: card.model_dump() for card in await self.world.rows(CardRow)}
        for word in cards.keys() | by_word.keys():
            expected = replay(by_word[word])
            stored = cards.get(word, replay([]))
            assert {name: stored.get(name) for name in expected} == expected, (word, done)


@pytest.mark.parametrize("seed", range(8))
async def test_each_card_equals_a_replay_of_its_final_grades(world, teacher, seed):
    # In the first lesson, so that a fresh start comes to the same words again.
    first = world.services.default_course.lessons[0]
    await teacher.do("/admin/learners/1/level", lesson=f"es/{first.id}")
    story, done = Story(world, teacher, seed), []
    await story.call_again()
    for _ in range(seed % 2 * ANSWERS_TO_REACH_SENTENCES):
        await story.answer()
    for act in story.random.choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS):
        if not (story.chat.awaiting and story.chat.awaiting.answers):
            await story.call_again()
        await getattr(story, act)()
        done.append(act)
        await story.check(done)
    while len(story.eras) > 1:
        await story.undo()
        await story.check([*done, "undo"])
    assert sum(bool(grade.rating) for grade in story.grades) >= 3
    assert any(grade.carried for grade in story.grades) or seed % 2 == 0
