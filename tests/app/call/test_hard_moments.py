"""Moments at which phone agents are known to fail, as sound and messages on the real socket.

Where a test is about timing and not about hearing, the recogniser's answers are scripted.
"""

import asyncio
from datetime import UTC, timedelta

import numpy as np
import pytest

from app.learning.files import word_files
from app.storage.tables import CallRow, CardRow, LearnerRow, ReviewRow, TurnRow
from harness.calls import NUMBER, Caller, line_hiss
from harness.console import Chat, new_teacher
from harness.learner_voice import clip
from harness.material import import_words, many_words
from media.audio import RATE, SAMPLES_PER_MS, level_db
from media.hearing.recogniser import Hearing, Match

YES = Hearing(Match.UNHEARD, "sí", "es", listed=True)
AGAIN = Hearing(Match.UNHEARD, "say that again", "en", listed=True)
ANOTHER_WORD = Hearing(Match.WRONG, "catorce", "es", listed=True)
NO_WORDS = Hearing(Match.UNHEARD)


class Recogniser:
    def __init__(self):
        self.hearing, self.delay_s, self.given = NO_WORDS, 0, []

    async def listen(self, samples, *_, **__):
        self.given.append(samples)
        await asyncio.sleep(self.delay_s)
        return self.hearing


@pytest.fixture
def recogniser(world, monkeypatch):
    monkeypatch.setattr(world.engines, "listen", (recogniser := Recogniser()).listen)
    return recogniser


class Watcher(Caller):
    """Keeps the time and kind of each message from the service."""

    def __init__(self, world):
        super().__init__(world.url, NUMBER, world.settings, line_hiss())
        self.messages = []

    def _obey(self, message):
        self.messages.append((self.now(), message["event"]))
        super()._obey(message)

    async def hears_a_word_after(self, seconds):
        await asyncio.sleep(await self.tutor_begins() + seconds - self.now())
        assert await self.until(lambda: self.tutor_sounded_at[-1] == self.now(), 5)


def loudest(samples, ms):
    size = ms * SAMPLES_PER_MS
    start = np.convolve(samples**2, np.ones(size), "valid").argmax()
    return samples[start : start + size]


async def stays_unanswered(caller, seconds):
    return await caller.tutor_begins(within_s=seconds) is None


@pytest.mark.parametrize("delay_s", [0, 1.5])
async def test_a_yes_of_150_ms_answers_an_offer_once_however_late_its_transcript(
    world, recogniser, delay_s
):
    recogniser.hearing, recogniser.delay_s = YES, delay_s
    async with world.call(lesson="numbers") as caller:
        await caller.key("*")
        await caller.key("2")  # nothing is due for review, so the lesson is offered
        assert (await caller.awaiting())["kind"] == "choice"
        await caller.say(loudest(clip("sí"), 150))
        assert await caller.tutor_finishes()
        assert [turn["text"] for turn in await caller.turns("learner")][2:] == ["sí"]
        assert (await caller.awaiting())["kind"] == "repeat"


async def test_the_recogniser_gets_both_soft_esses_of_seis_and_the_line_around_them(
    world, recogniser
):
    noise = np.diff(np.random.default_rng(0).normal(0, 1, 120 * SAMPLES_PER_MS + 1))
    ess = (noise * 10 ** ((-44 - level_db(noise)) / 20)).astype(np.float32)
    vowel = loudest(clip("seis"), 200)
    async with world.call(lesson="numbers") as caller:
        await asyncio.sleep(0.5)
        await caller.say(np.concatenate([ess, vowel, ess]))
        await asyncio.sleep(0.6)
    given = recogniser.given[-1]
    start = np.correlate(given, vowel).argmax()
    before_ms, after_ms = np.array([start, len(given) - start - len(vowel)]) / SAMPLES_PER_MS
    assert 280 <= before_ms <= 600 and after_ms >= 120 + 40
    assert level_db(given[start - len(ess) : start]) == pytest.approx(-44, abs=2)


async def test_a_slow_thinker_gets_longer_inside_an_answer_and_stops_the_tutor_as_quickly(
    world, recogniser
):
    recogniser.hearing = Hearing(Match.UNHEARD, "ayer yo fui a la", "es")

    def think_slowly(session):
        learner = session.get_one(LearnerRow, 1)
        habits = learner.progress["habits"] | {"thinking_ms": 6000}
        learner.progress = learner.progress | {"habits": habits}

    async def pause_allowed_and_time_to_stop():
        async with Watcher(world) as caller:
            await caller.tutor_finishes()
            stopped = await caller.speak("ayer yo fui a la")
            allowed_s = await caller.tutor_begins() - stopped
            await caller.hears_a_word_after(0.3)
            began = caller.now()
            await caller.speak("catorce")
            return allowed_s, caller.cleared_at[-1] - began

    await world.enrol(lesson="numbers")
    usual_pause_s, usual_stop_s = await pause_allowed_and_time_to_stop()
    await world.services.database.run(think_slowly)
    pause_s, stop_s = await pause_allowed_and_time_to_stop()
    assert 1.8 < usual_pause_s < pause_s - 0.3 and pause_s < 3
    assert 0 < stop_s < 0.3 and stop_s == pytest.approx(usual_stop_s, abs=0.07)


async def test_a_mumble_is_asked_about_without_a_grade_and_silence_then_ends_the_call(
    world, recogniser
):
    async with world.call(lesson="numbers") as caller:
        await caller.say(loudest(clip("biblioteca"), 600)[::-1])
        assert await caller.tutor_begins(within_s=5) and await caller.tutor_finishes()
        greeting, again = await caller.turns("tutor")
        assert len(again["text"]) < len(greeting["text"]) / 2 and await caller.expected() == "cero"
        assert await caller.until(lambda: not caller.is_up, 120)
        record = await caller.record()
    assert {turn.get("verdict") for turn in record["turns"]} <= {None, "unheard"}
    assert record["end_reason"] == "the tutor said goodbye" and await world.rows(ReviewRow) == []


async def test_aja_in_an_explanation_lets_it_go_on_and_is_never_graded(world):
    await world.enrol(lesson="numbers")
    async with Watcher(world) as caller:
        await caller.hears_a_word_after(3)
        await caller.turn("ajá")
        [turn] = (await caller.record())["turns"]
        assert not turn["interrupted"] and "cero" in turn["text"]


async def test_a_reply_sent_in_one_burst_is_cleared_at_once_and_none_of_it_follows(
    world, recogniser
):
    recogniser.hearing = ANOTHER_WORD
    await world.enrol(lesson="numbers")
    async with Watcher(world) as caller:
        await caller.hears_a_word_after(2)
        began, last_sent_at = caller.now(), caller.messages[-1][0]
        assert last_sent_at < began - 1 and len(caller._to_play) > 4 * RATE
        stopped = await caller.speak("catorce")
        [(cleared_at, event)] = [each for each in caller.messages if began <= each[0] <= stopped]
        assert event == "clear" and cleared_at - began < 0.3


@pytest.mark.parametrize("sentences_heard", [0, 1])
async def test_only_sentences_played_before_a_clear_are_kept_though_every_mark_returns(
    world, recogniser, sentences_heard
):
    recogniser.hearing = ANOTHER_WORD
    async with Chat(world, "+12025550124") as chat:
        first = chat.tutor_session.reply.phrases[0].text
    await world.enrol(lesson="numbers")
    async with Watcher(world) as caller:
        await caller.tutor_begins()
        marks = len(caller._marks)
        assert marks >= 3
        await caller.until(lambda: len(caller._marks) == marks - sentences_heard, 10)
        await caller.speak("catorce")
        assert not caller._marks
        await caller.tutor_finishes()
        cut, _ = await caller.turns("tutor")
        assert (cut["text"], cut["interrupted"]) == (first * sentences_heard, True)
        assert await caller.verdicts() == []


async def test_a_slow_voice_interrupted_at_any_20_ms_still_gives_the_next_reply(
    world, recogniser, monkeypatch
):
    say, recogniser.hearing = world.engines.say, AGAIN

    async def slowly(phrase):
        await asyncio.sleep(0.7)
        return await say(phrase)

    async with world.call(lesson="numbers") as caller:
        monkeypatch.setattr(world.engines, "say", slowly)
        for offset_ms in range(300, 820, 20):
            await caller.press("1")
            await asyncio.sleep(offset_ms / 1000)
            await caller.say(loudest(clip("say that again", "en"), 400))
            assert await caller.tutor_begins(within_s=2), offset_ms
        said = [turn["text"] for turn in await caller.turns("learner")]
        assert said == ["[key 1]", AGAIN.text] * 26


async def test_moments_are_stored_in_utc_and_a_missed_word_falls_due_on_a_later_day(office):
    office.epoch += timedelta(hours=6, minutes=2)  # 18:02 in New York
    await office.enrol(lesson="numbers")
    async with Chat(office) as chat:
        word = await chat.reach_recall()
        await chat.say("catorce")
        for _ in range(2):
            await chat.reach_recall(word)
            await chat.answer()
    [call], turns = await office.rows(CallRow), await office.rows(TurnRow)
    for moment in (call.started_at, call.ended_at, *(turn.at for turn in turns)):
        assert (moment.tzinfo, moment.hour) == (UTC, 23)
    assert [row.rating for row in await office.rows(ReviewRow) if row.item_id == word] == [1]
    [card] = [row for row in await office.rows(CardRow) if row.item_id == word]
    assert card.due > call.ended_at.date()


async def test_a_long_list_is_read_outside_the_process_that_carries_a_call(world, monkeypatch):
    monkeypatch.setattr(
        word_files, "lay_out", lambda *_: pytest.fail("it was read beside the calls")
    )
    teacher = await new_teacher(world)
    teacher.class_id = await teacher.add_class("Beginners")
    async with world.call(lesson="numbers") as caller:
        await import_words(teacher, many_words(5000), name="big")
        await caller.turn("cero")
        assert await caller.verdicts() == ["right"]
    assert "5,000" in await teacher.read("/admin/words")
