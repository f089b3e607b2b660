"""Texts that may be a stop, texts that only look like one, and replies to strangers."""

from app.outreach import consent, requested_calls, texts
from app.storage.tables import LearnerRow, MessageRow
from app.storage.tables.callbacks import How


async def for_the_teacher(office):
    return [row.text for row in await office.rows(MessageRow)]


async def test_an_unclear_text_holds_the_calls_until_the_phone_replies(office):
    def teacher_tries(session):
        learner, now = session.get_one(LearnerRow, 1), office.services.now()
        consent.agree(session, learner, consent.Statement(now, "Ms Ruiz", How.CONSOLE))
        return requested_calls.call_now(session, 1, "Ms Ruiz", office.settings, now)

    await office.enrol_due()
    assert "on hold" in await office.text("I'm getting too many calls")
    assert "on hold" in await office.text("hmm")
    assert await for_the_teacher(office) == ["I'm getting too many calls", "hmm"]
    await office.enrol_due()  # as a nightly script would
    assert "on hold" in await office.run(teacher_tries)
    assert "on hold" in (await office.status()).why_not_today
    assert not await office.sweep("18:00") and not await office.sweep("2027-06-01 18:00")
    await office.text("START")
    assert await office.sweep("2027-06-02 18:00")


async def test_a_hold_from_a_call_lasts_until_the_learner_asks_for_the_calls_again(office):
    await office.enrol_due(lesson="numbers")
    async with office.ring_in() as call:
        assert "on hold" in await call.do("don't call me before five")
    assert not await office.sweep("18:00") and not (await office.status()).stopped
    async with office.ring_in() as call:
        await call.do("resume my calls")
    assert await office.sweep("2027-01-12 18:00")


async def test_all_but_a_bare_keyword_reaches_the_teacher_and_only_a_stop_stops(office):
    await office.enrol_due()
    said = ["Never stop calling!", "No me llamó nadie ayer", "yes"]
    for text in said:
        assert "teacher" in await office.text(text)
    await office.text("HELP")
    assert await office.sweep("18:00")
    assert "ya no te llamaremos" in await office.text("Retiro mi consentimiento")
    assert (await office.status()).stopped
    assert await for_the_teacher(office) == [*said, "Retiro mi consentimiento"]


async def test_replies_to_strangers_are_capped_and_their_stops_are_not(office, monkeypatch):
    monkeypatch.setattr(texts, "REPLIES_TO_STRANGERS_PER_DAY", 3)
    await office.enrol_due(callback_consent=False)
    replies = [await office.text("HELP", f"+1202555014{n}") for n in range(5)]
    assert [bool(reply) for reply in replies] == [True, True, True, False, False]
    assert await office.text("HELP")
    assert await office.text("STOP", "+12025550149") is None
    await office.enrol_due("+12025550149")
    assert not await office.sweep("18:00")
    office.set_clock("2027-01-12 13:00")
    assert await office.text("HELP", "+12025550144")
