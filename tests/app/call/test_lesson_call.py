"""A lesson by voice, and what is remembered of it."""

import asyncio
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from app.storage.tables import CallRow, LearnerRow, NumberRow, ReviewRow
from call_flows.contract.progress import Step, Task
from harness.calls import NUMBER


async def test_a_new_caller_is_told_who_is_speaking_and_speaks_within_twenty_seconds(world):
    async with world.call() as caller:
        assert caller.tutor_sounded_at[-1] - caller.tutor_sounded_at[0] < 20
        [greeting] = await caller.turns("tutor")
        assert "AI" in greeting["text"] and "teacher" in greeting["text"]
        awaiting = await caller.awaiting()
        assert (awaiting["kind"], awaiting["language"]) == ("repeat", "es")
        await caller.turn("hola")
        assert await caller.verdicts() == ["right"]


async def test_a_greeting_cut_off_before_its_notice_gives_it_again_once(world):
    async with world.dial() as caller:
        await caller.tutor_begins()
        await caller.key("1")
        await caller.turn("hola")
        said = [turn["text"] for turn in await caller.turns("tutor")]
        assert ["A teacher can read" in text for text in said] == [False, True, False]


async def test_a_dropped_call_resumes_at_the_same_item_and_words_are_due_tomorrow(world):
    learner_id = await world.enrol(lesson="numbers")
    async with world.call() as caller:
        recalled = await caller.reach("recall")
        await caller.turn(recalled)
        left_at = await caller.expected()
        caller.drop()
    ended = await world.api.get(f"/api/calls/{caller.sid}")
    assert (ended.json()["status"], ended.json()["awaiting"]) == ("completed", None)

    await world.start()
    async with world.call() as caller:
        assert "Welcome back" in (await caller.turns("tutor"))[0]["text"]
        assert await caller.expected() == left_at
        assert (await caller.record())["learner_id"] == learner_id

    cards = {card["text"]: card for card in (await world.learner(learner_id))["cards"]}
    assert cards[recalled]["reviews"] == 1
    midnight = datetime(2027, 1, 12, tzinfo=ZoneInfo("America/New_York"))
    assert datetime.fromisoformat(cards[recalled]["due"]) == midnight


async def test_the_next_morning_begins_with_a_review(world):
    async with world.call(lesson="numbers") as caller:
        await caller.turn(await caller.reach("recall"))
        await caller.speak("goodbye", "en")
        assert await caller.until(lambda: not caller.is_up, 30)
    world.epoch += timedelta(hours=13)
    async with world.call() as caller:
        assert "(review)" in (await caller.turns("tutor"))[0]["move"]


async def test_a_grade_is_stored_before_its_verdict_is_spoken(world):
    async with world.call(lesson="numbers") as caller:
        await caller.speak(await caller.reach("recall"))
        assert await caller.tutor_begins()
        assert [review.rating > 1 for review in await world.rows(ReviewRow)] == [True]


async def test_a_miss_and_its_retries_are_one_review(world):
    async with world.call(lesson="numbers") as caller:
        answer = await caller.reach("recall")
        await caller.turn("catorce")
        await caller.turn(answer)
        assert (await caller.verdicts())[-2:] == ["wrong", "right"]
    assert [review.rating for review in await world.rows(ReviewRow)] == [1]


async def test_the_english_word_is_not_translated_into_a_pass(world):
    async with world.call(lesson="numbers") as caller:
        while (answer := await caller.reach("recall")) == "cero":  # too like its English
            await caller.turn(answer)
        await caller.turn({"uno": "one", "dos": "two"}[answer], "en")
        assert (await caller.verdicts())[-1] == "wrong"


async def test_adios_is_an_answer_in_the_greetings_lesson_and_a_goodbye_elsewhere(world):
    await world.leave_at(Step("adios", Task.RECALL))
    async with world.call() as caller:
        await caller.turn("adiós")
        assert caller.is_up and (await caller.verdicts())[-1] == "right"
    async with world.call("+12025550124", lesson="numbers") as caller:
        await caller.speak("adiós")
        assert await caller.until(lambda: not caller.is_up, 30)


async def test_spoken_commands_work_in_both_languages_and_are_never_graded(world):
    async with world.call(lesson="numbers") as caller:
        for command in [("say that again", "en"), ("más despacio", "es"), ("repite", "es")]:
            await caller.turn(*command)
            assert "cero" in (await caller.turns("tutor"))[-1]["text"]
            assert await caller.expected() == "cero"
        assert await caller.verdicts() == []


async def test_a_key_stops_the_tutor_and_acts_once(world):
    await world.enrol(lesson="numbers")
    async with world.dial() as caller:
        await caller.tutor_begins()
        await asyncio.sleep(1)
        await caller.key("*")
        assert len(caller.cleared_at) == 1
        assert [turn["interrupted"] for turn in await caller.turns("tutor")] == [True, False]
        assert (await caller.awaiting())["kind"] == "choice"


async def test_key_nine_is_stored_on_the_number(world):
    async with world.call() as caller:
        await caller.key("9")
    assert [(n.address, bool(n.stopped_at)) for n in await world.rows(NumberRow)] == [
        (NUMBER, True)
    ]


async def test_withheld_numbers_are_guests_who_share_nothing(world):
    for withheld in ("anonymous", "+266696687", "+266696687"):
        async with world.call(withheld) as caller:
            assert await caller.expected() == "hola"
            await caller.turn("hola")
            assert (await caller.record())["learner_id"] is None
    assert await world.rows(LearnerRow) == await world.rows(NumberRow) == []


async def test_a_dead_line_that_lingers_does_not_undo_the_call_after_it(world):
    async with world.call(lesson="numbers") as stale:
        async with world.call() as fresh:
            await fresh.turn("cero")
            reached = await fresh.expected()
        assert await stale.until(lambda: not stale.is_up, 120)
    async with world.call() as caller:
        assert await caller.expected() == reached != "cero"


async def test_a_call_that_runs_too_long_gets_a_goodbye(world):
    await world.start(max_call_minutes=1)
    async with world.call(lesson="numbers") as caller:
        while awaiting := await caller.awaiting():
            await caller.speak(awaiting["answers"][0])
            await caller.tutor_finishes()
        assert await caller.until(lambda: not caller.is_up, 5)
        assert 60 < caller.now() < 90
    assert [call.end_reason for call in await world.rows(CallRow)] == ["the tutor said goodbye"]
