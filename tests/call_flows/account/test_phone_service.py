"""The phone's dialogs against the real service and its storage."""

from datetime import timedelta

import pytest

from app.enrolment.pins import set_pin
from app.storage import sign_in_codes
from app.storage.tables import LearnerRow, ReviewRow, TurnRow
from app.storage.tables.callbacks import ConsentRow
from app.storage.tables.console import NoteRow
from app.storage.throttle import Guesser, ThrottledError
from benchmarks.callbacks.school import NO_ENGINES
from harness.calls import Caller, line_hiss
from harness.twilio import TwilioWorld
from media.audio import read_audio, silence


@pytest.fixture
def office(runner, tmp_path, request):
    """Mute, unless the test asks for `engines` too."""
    speaks = "engines" in request.fixturenames
    world = TwilioWorld(tmp_path, request.getfixturevalue("engines") if speaks else NO_ENGINES)
    runner.run(world.start())
    yield world
    runner.run(world.stop())


async def transcript(office):
    return [turn.text for turn in sorted(await office.rows(TurnRow), key=lambda turn: turn.id)]


async def test_consent_is_stored_with_the_words_that_the_learner_heard(office):
    await office.enrol(lesson="numbers")
    async with office.ring_in() as call:
        question = await call.do("call me every day", "630#")
        await call.do("5")
    [consent], [learner] = await office.rows(ConsentRow), await office.rows(LearnerRow)
    assert question.startswith(consent.words) and "6:30 in the evening" in consent.words
    assert (consent.how, learner.callback_time) == ("key", "18:30")


async def test_a_pin_is_in_no_transcript_and_an_assigned_lesson_waits_for_it(office):
    await office.enrol(name="Ana")
    async with office.ring_in() as call:
        assert "is set" in await call.do("set a PIN", "7867#", "seven eight six seven")
    await office.enrol(name="Ana", lesson="numbers")
    async with office.ring_in() as call:
        assert "didn't match" in await call.do("7866#")
    async with office.ring_in() as call:
        await call.do("7867#")
        assert call.awaiting.answers[0] == "cero"
    assert (await office.rows(LearnerRow))[0].assigned_lesson is None
    assert not [text for text in await transcript(office) if "7" in text or "seven" in text]


async def test_switching_to_a_learner_asks_for_their_pin(office):
    await office.run(set_pin, await office.enrol(name="Luis"), "4321")
    await office.enrol(name="Ana", lesson="numbers")
    async with office.ring_in() as call:
        assert "key in your four-digit PIN" in await call.do("switch learner to Luis")
        assert "hola" in await call.do("4321#")


async def test_a_note_is_read_on_each_call_until_it_has_been_heard(office):
    note = NoteRow(
        learner_id=await office.enrol(),
        author="Eva",
        text="Bravo.",
        created_at=office.services.now(),
    )
    await office.run(lambda session: session.add(note))
    heard = []
    for acts in ([], ["hola"], []):
        async with office.ring_in() as call:
            heard.append("Bravo." in call.heard)
            await call.do(*acts)
    assert heard == [True, True, False]


async def test_a_code_is_spoken_or_texted_and_signs_in_once(office):
    learner_id = await office.enrol()

    def redeem(code):
        return office.run(sign_in_codes.redeem, code, Guesser.at("a"), office.services.now())

    async with office.ring_in() as call:
        spoken = (await call.do("give me a sign-in code", "1")).split("is: ")[1][:15]
        assert [await redeem(spoken), await redeem(spoken)] == [learner_id, None]
        assert "texted" in await call.do("yes", "give me a sign-in code", "2")
    *_, code, address = office.texts[0][1].split()
    assert await redeem(code) == learner_id and address.endswith("/phone")
    assert spoken[:7] not in " ".join(await transcript(office))


async def test_codes_expire_replace_each_other_and_are_throttled(office):
    learner_id, now = await office.enrol(), office.services.now()
    codes = [await office.run(sign_in_codes.issue, learner_id, now) for _ in range(6)]
    assert codes[5] is None and all(codes[:5])

    def redeem(code, source="a", minutes=0):
        return office.run(
            sign_in_codes.redeem, code, Guesser.at(source), now + timedelta(minutes=minutes)
        )

    assert [await redeem(code) for code in (*codes[:4], "") * 2] == [None] * 10
    with pytest.raises(ThrottledError):
        await redeem(codes[4])
    assert await redeem(codes[4], minutes=10) is None
    assert await redeem(codes[4], source="b", minutes=9) == learner_id


async def pick_up(office):
    await office.enrol_due(name="Ana")
    [placed] = await office.sweep("18:00")
    return Caller.joining(placed.leg, await placed.leg.fetch(placed.fields["Url"]), line_hiss())


async def test_over_the_socket_a_hello_is_waited_for_and_a_key_starts_the_review(office, engines):
    async with await pick_up(office) as caller:
        await caller.say(silence(400))
        spoke_until = await caller.speak("hola")
        assert await caller.tutor_finishes() and caller.tutor_sounded_at[0] > spoke_until
        assert "press 9" in (await caller.turns("tutor"))[0]["text"]
        await caller.key("5")
        assert (await caller.awaiting())["kind"] == "recall" and not await caller.verdicts()


async def test_recorded_voicemail_gets_a_neutral_message(office, engines, recordings):
    async with await pick_up(office) as machine:
        await machine.say(read_audio(recordings / "voicemail" / "es_intro_beep.wav"))
        assert await machine.until(lambda: not machine.is_up, 60)
        assert "This was Dígame" in (await machine.turns("tutor"))[-1]["text"]
    assert "Ana" not in " ".join(await transcript(office)) and not await office.rows(ReviewRow)
