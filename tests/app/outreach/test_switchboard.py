"""What Twilio is told to do with a call: guards, ring-backs, the teacher, and broken streams."""

import asyncio
from datetime import timedelta

from app.enrolment import pins
from app.session.tutor_session import hang_up
from app.storage.tables import DEFAULT_CLASS_ID, LearnerRow, MessageRow
from app.storage.tables.console import ClassRow, TeacherRow
from app.telephony.simulator.leg import spoken
from app.telephony.twilio.webhooks import router
from harness.calls import NUMBER
from harness.process import API_TOKEN
from harness.twilio import OUR_NUMBER

TEACHER = "+12025550188"


def verbs(twiml):
    return [verb.tag for verb in twiml]


def follow(leg, twiml, verb, **fields):
    return leg.fetch(twiml.find(verb).get("action"), **fields)


async def test_a_missed_call_or_a_text_is_rung_back_once_and_only_so_often(office):
    await office.enrol()
    await office.leg("+12025550124").report("/twilio/status", "no-answer")  # a stranger
    missed = office.leg()
    for _ in range(2):
        await missed.report("/twilio/status", "no-answer")
        for placed in await office.sweep(after_s=6):
            async with office.pick_up(placed) as call:
                assert "call you back" in await call.do("Hello?")
    assert [placed.leg.number for placed in office.placed] == [NUMBER]
    for _ in range(2):
        assert await office.text("llámame") is None
        assert await office.sweep(after_s=300)
        await office.sweep(after_s=300)
    assert "can't ring" in await office.text("CALL")
    office.set_clock("2027-01-12 22:00")
    assert "can't ring" in await office.text("CALL")
    assert not await office.sweep("2027-01-13 08:00")


async def test_with_ring_back_on_a_learner_pays_nothing_until_the_cap(office):
    await office.start(ring_back=True, asked_calls_per_day=1)
    await office.enrol()
    assert verbs(await office.leg("+12025550124").ring())[0] == "Connect"
    assert verbs(await office.leg().ring()) == ["Reject"]
    assert len(await office.sweep(after_s=6)) == 1
    assert verbs(await office.leg().ring())[0] == "Connect"


async def test_a_learner_who_gets_through_is_not_rung_back_as_well(office):
    await office.enrol()
    await office.text("CALL")
    async with office.ring_in():
        pass
    assert not await office.sweep(after_s=60)


async def test_the_roster_and_the_days_minutes_turn_callers_away_politely(office):
    await office.start(enrolment="roster", minutes_per_day=10)
    await office.enrol_due()
    for stranger in ("+12025550124", "anonymous"):
        assert "enrolled" in spoken(await office.leg(stranger).ring())
    await office.api.post("/api/classes", json={"name": "ESL", "course": "en"})
    said = spoken(await office.leg("+12025550124").ring())
    assert "enrolled" in said and "inscritos" in said
    async with office.ring_in():
        office.epoch += timedelta(minutes=10)
    assert "tomorrow" in spoken(await office.leg().ring())
    assert not await office.sweep("18:00")
    assert len(await office.rows(LearnerRow)) == 1
    assert await office.sweep("2027-01-12 18:00")


async def test_a_full_or_draining_service_offers_a_call_back_and_keeps_its_word(office):
    await office.start(max_calls=1)
    leg = office.leg("+12025550124")
    async with office.ring_in():
        offer = await leg.ring()
        assert "press 1" in spoken(offer) and verbs(offer) == ["Gather", "Say", "Hangup"]
        assert "will call you" in spoken(await follow(leg, offer, "Gather", Digits="1"))
        assert verbs(await office.leg("anonymous").ring()) == ["Say", "Hangup"]
        await office.http.post("/phone/sign-in", data={"token": API_TOKEN})
        await office.http.post("/phone/sign-in", data={"token": API_TOKEN})
        browser = await office.http.post("/phone/calls")
        assert browser.status_code == 503 and "lines busy" in browser.json()["detail"]
        assert not await office.sweep(after_s=60)
    [placed] = await office.sweep()
    assert placed.leg.number == leg.number

    twiml = await (late := office.leg()).ring()
    office.worker.draining = True  # so its socket is refused
    assert "press 1" in spoken(await follow(late, twiml, "Connect"))


async def test_a_broken_stream_rejoins_at_the_same_step_and_in_the_end_apologises(office):
    await office.enrol(lesson="numbers")
    await office.run(pins.set_pin, 1, "0420")
    twiml = await (leg := office.leg()).ring()
    old_token = twiml.find("Connect/Stream/Parameter").get("value")
    async with office.stream(leg, twiml) as call:
        await call.do("0420#")
        await call.do(call.awaiting.answers[0])
        step, call.ending = call.awaiting.answers, None  # its worker has not noticed yet
    for _ in range(3):
        twiml = await follow(leg, twiml, "Connect")
        async with office.stream(leg, twiml) as call:
            await hang_up(office.services, 1, "the line dropped", old_token)
            record = (await office.api.get(f"/api/calls/{leg.sid}")).json()
            assert record["status"] == "in-progress" and call.awaiting.answers == step
            call.ending = "the line dropped"
    last = await follow(leg, twiml, "Connect")
    assert verbs(last) == ["Say", "Hangup"] and "Sorry" in spoken(last)


async def test_a_broken_stream_is_no_way_past_the_pin_and_a_goodbye_is_final(office):
    await office.enrol(name="Ana", lesson="numbers")
    await office.run(pins.set_pin, 1, "0420")
    twiml = await (leg := office.leg()).ring()
    async with office.stream(leg, twiml) as call:
        call.ending = "the line dropped"
    twiml = await follow(leg, twiml, "Connect")
    async with office.stream(leg, twiml) as call:
        assert "PIN" in call.heard and "Ana" not in call.heard
        await call.do("1111#", "2222#", "3333#")
    assert verbs(await follow(leg, twiml, "Connect")) == ["Hangup"]


async def test_the_caller_hears_an_apology_when_the_database_fails(office, monkeypatch):
    def fail(*_):
        raise OSError("disk I/O error")

    monkeypatch.setattr(office.services.database, "run", fail)
    for path in ("/twilio/voice", "/twilio/after-stream", "/twilio/fallback"):
        assert "Sorry" in spoken(await office.leg().fetch(path))


async def transferred(office):
    """The call's leg, and the TwiML that dials the teacher."""

    def give_hours(session):
        teacher = TeacherRow(
            username="ruiz",
            name="Ms Ruiz",
            password_hash="",
            created_at=office.services.now(),
            timezone="America/New_York",
            phone=TEACHER,
            hours_from="09:00",
            hours_until="13:00",
        )
        session.add(teacher)
        session.flush()
        session.get_one(ClassRow, DEFAULT_CLASS_ID).teacher_id = teacher.id

    await office.run(give_hours)
    await office.enrol_due(name="Ana <Hangup/>", lesson="numbers", callback_time="12:00")
    twiml = await (leg := office.leg()).ring()
    async with office.stream(leg, twiml) as call:
        assert "putting you through" in await call.do("0")
    dial = await follow(leg, twiml, "Connect")
    assert dial.findtext("Dial/Number") == TEACHER
    assert dial.find("Dial").get("callerId") == OUR_NUMBER
    return leg, dial


async def test_a_teacher_who_takes_the_call_has_a_summary_waiting(office):
    leg, dial = await transferred(office)
    [summary] = await office.rows(MessageRow)
    teacher = office.leg(TEACHER)
    screening = await teacher.fetch(dial.find("Dial/Number").get("url"))
    briefing = await follow(teacher, screening, "Gather", Digits="1")
    assert verbs(briefing) == ["Say"] and spoken(briefing) == summary.text
    assert "Ana" in summary.text and not await office.sweep(after_s=60)
    assert verbs(await follow(leg, dial, "Dial", DialCallStatus="completed")) == ["Hangup"]


async def test_the_teachers_voicemail_hears_no_name_and_the_learner_comes_back(office):
    leg, dial = await transferred(office)
    screening = await office.leg(TEACHER).fetch(dial.find("Dial/Number").get("url"))
    assert "Ana" not in spoken(screening) and verbs(screening)[-1] == "Hangup"
    await follow(leg, dial, "Dial", DialCallStatus="completed")
    again = await follow(leg, dial, "Dial", DialCallStatus="completed")  # Twilio asks twice
    async with office.stream(leg, again) as call:
        assert "couldn't answer" in call.heard
        await call.do("I will be late on Friday")
        assert call.awaiting.answers
    assert "Friday" in (await office.rows(MessageRow))[-1].text


async def test_an_unanswered_transfer_comes_back_and_out_of_hours_there_is_none(office):
    leg, dial = await transferred(office)
    async with office.stream(leg, await follow(leg, dial, "Dial", DialCallStatus="no-answer")):
        pass
    office.set_clock("13:00")
    async with office.ring_in() as call:
        assert "putting you through" not in await call.do("0") and call.awaiting


async def test_every_webhook_needs_a_signature(office):
    paths = [route.path for route in router.routes if hasattr(route, "methods")]
    form = {"CallSid": "CA1", "MessageSid": "SM1", "From": NUMBER}
    posts = [office.http.post(path.format(reference="r", sid="CA1"), data=form) for path in paths]
    assert len(posts) > 10 and {r.status_code for r in await asyncio.gather(*posts)} == {403}
