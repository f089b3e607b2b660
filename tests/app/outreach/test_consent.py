"""Consent: its record, its confirmation, and every way in which it ends."""

import pytest

from app.enrolment import pins
from app.outreach import consent
from app.outreach.incoming_texts import Keyword, read_keyword
from app.storage.tables import LearnerRow, MessageRow, NumberRow, ReviewRow
from app.storage.tables.callbacks import ConsentRow, How
from harness.twilio import report


def by_teacher(office, action):
    statement = consent.Statement(office.services.now(), "Ms Ruiz", How.CONSOLE)
    if action is consent.stop:
        return office.run(consent.stop, 1, statement)
    return office.run(lambda session: action(session, session.get_one(LearnerRow, 1), statement))


async def test_the_record_says_who_agreed_when_how_and_to_what_words(office):
    await office.enrol(name="Ana", lesson="numbers", timezone="America/New_York")
    async with office.ring_in() as call:
        question = await call.do("call me every day at 6 pm")
        await call.do("yes")
    [row] = await office.rows(ConsentRow)
    assert (row.event, row.who, row.how, row.answer) == ("agreed", "Ana", "voice", "yes")
    assert "automated" in row.words and row.words in question and row.call_sid
    assert abs(row.at - office.services.now()).total_seconds() < 5
    assert str((await office.status()).at) == "18:00:00"


async def test_calls_stop_if_a_person_takes_the_first_and_does_not_confirm_it(office):
    await office.enrol_due(name="Ana")
    [placed] = await office.sweep("18:00")
    async with office.pick_up(placed) as call:
        assert "Ana" not in await call.do("Hello?")
    await office.enrol_due(name="Ana")  # as a nightly script would
    assert not await office.sweep("2027-01-12 18:00")
    assert "did not confirm" in (await office.rows(MessageRow))[0].text
    assert await by_teacher(office, consent.record_by_teacher) is None
    assert await office.sweep("2027-01-13 18:00")


async def test_voicemail_neither_confirms_nor_stops_and_a_confirmed_consent_lasts(office):
    await office.enrol_due()
    for day, acts in [
        (11, ["Please leave a message after the tone", None]),
        (12, ["Hello?", "yes"]),
        (13, ["Hello?"]),
    ]:
        [placed] = await office.sweep(f"2027-01-{day} 18:00")
        async with office.pick_up(placed) as call:
            await call.do(*acts)
        assert not await office.sweep(f"2027-01-{day} 18:30")
    assert await office.outcomes() == ["voicemail", "reached", "not-confirmed"]
    status = await office.status()
    assert status.consented and status.confirmed and not await office.rows(ReviewRow)


async def test_key_nine_ends_asked_for_calls_too_and_no_teacher_can_undo_it(office):
    await office.enrol_due(lesson="numbers")
    async with office.ring_in() as call:
        await call.do("call me in an hour", "yes")
    assert await office.outcomes() == ["waiting"]
    async with office.ring_in() as call:
        await call.do("9")
    await by_teacher(office, consent.stop)
    assert "asked for no more" in await by_teacher(office, consent.record_by_teacher)
    await office.text("STOP")
    await office.text("START")
    assert not await office.sweep("13:05") and not await office.sweep("18:00")


async def test_a_stop_while_the_phone_rings_is_obeyed_when_it_is_answered(office):
    await office.enrol_due()
    [placed] = await office.sweep("18:00")
    await by_teacher(office, consent.stop)
    assert [verb.tag for verb in await placed.leg.fetch(placed.fields["Url"])] == ["Hangup"]


async def test_a_forger_cannot_keep_signing_a_phone_up(office):
    await office.enrol_due(timezone="America/New_York", lesson="numbers")
    for day in range(11, 16):
        for placed in await office.sweep(f"2027-01-{day} 18:00"):
            async with office.pick_up(placed) as call:
                await call.do("9")
        async with office.ring_in() as call:
            await call.do("call me every day at 6 pm", "yes")
    assert len(office.placed) == 2


async def test_stop_and_start_texts_work_in_both_languages_and_only_once_each(office):
    await office.enrol_due()
    assert "ALTO" in await office.text("ayuda")
    assert "START" in await office.text("Alto.", sid="SM1")
    assert await office.text("STOP") is None and await office.text("call me") is None
    assert not await office.sweep("18:00")
    assert "allowed again" in await office.text("start")
    await office.text("Alto.", sid="SM1")  # Twilio delivers it again
    assert await office.sweep("18:05")


async def test_a_strangers_stop_is_kept_and_a_learners_other_words_reach_the_teacher(office):
    await office.text("stop", "+12025550124")
    await office.enrol_due("+12025550124")
    await office.enrol_due(callback_consent=False)
    assert "teacher" in await office.text("Please call me Ana")
    assert not await office.sweep("18:00")
    assert [row.text for row in await office.rows(MessageRow)] == ["Please call me Ana"]
    replies = [await office.text("HELP") for _ in range(11)]
    assert replies[0] and replies[-1] is None


async def test_an_erased_learner_leaves_only_the_do_not_call_mark(office):
    def erase(session):
        consent.leave_number(session, learner := session.get_one(LearnerRow, 1))
        session.flush()
        session.delete(learner)

    await office.enrol_due(name="Ana")
    [placed] = await office.sweep("18:00")
    await office.text("stop calling me, this is Ana")
    await office.run(erase)
    await report(placed, "no-answer")
    [number] = await office.rows(NumberRow)
    assert number.stopped_at and not number.consented_at and not number.consented_by
    assert not await office.rows(ConsentRow) and not await office.outcomes()


async def test_a_pin_locks_after_five_misses_and_opens_again(office):
    async def matches(digits):
        async with office.ring_in() as call:
            return "hola" in await call.do(f"{digits}#")

    await office.enrol()
    await office.run(pins.set_pin, 1, "0420")
    assert await matches("0420")
    assert not any([await matches(f"111{n}") for n in range(5)]) and not await matches("0420")
    office.set_clock("12:16")
    assert await matches("0420") and "PIN" in (await office.rows(MessageRow))[0].text


@pytest.mark.parametrize(
    ("keyword", "texts"),
    [
        (
            Keyword.STOP,
            "STOP|stop.|Stop all|UNSUBSCRIBE|cancel|END|REVOKE|opt-out|QUIT|please stop|"
            "Don't call me|do not ever call this number again|wrong number!|ＳＴＯＰ|no more calls|"
            "PARAR|baja|¡Basta!|no me llames más|deja de llamarme|no quiero más llamadas",
        ),
        (Keyword.START, "START|unstop|Alta"),
        (Keyword.HELP, "help?|INFO|Ayuda, por favor"),
        (Keyword.CALL, "CALL|call me back please|Llámame"),
        (None, "|how do you say bus stop|call me Ana|para mañana|el fin de semana"),
    ],
)
def test_keywords_are_read_as_people_type_them(keyword, texts):
    for text in texts.split("|"):
        assert (read_keyword(text) or [None])[0] is keyword, text
