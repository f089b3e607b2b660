"""The live coach, with the real tutor, storage and routes, and a stand-in for the model."""

import asyncio
import json
from datetime import timedelta

import pytest

from app.features.coach.respelling import respell
from app.privacy.expiry import expire
from app.storage.tables import TurnRow
from app.storage.tables.features import CoachingRow
from app.storage.tables.operations import RecordingRow
from call_flows.contract.events import Gist, Spoke, VoiceMatch
from curriculum.verdict import Verdict
from harness.model_server import LOCAL_MODEL, Answer, ModelServer
from tests.app.web.phone.browsing import Browser, TypedCall

ASKED = "Buenos días. ¿Algo de tomar?"
FIRST = (
    "Un café, por favor. | A coffee, please.\n",
    "Agua. | Water.\n",
    "No, gracias. | No, thanks.",
)
SECOND = "Sí, un té. | Yes, a tea.\nAgua. | Water.\nUn jugo. | A juice.\nLeche. | Milk."


@pytest.fixture
def model(runner):
    server = runner.run(ModelServer(Answer(FIRST)).start())
    yield server
    runner.run(server.stop())


async def coached(world, model=None):
    """A phone call that is being coached in the café, and /phone open beside it."""
    if model:
        await world.start(llm_url=model.url, llm_model=LOCAL_MODEL)
    page = await Browser(world).sign_in(await world.enrol())
    call = await TypedCall.by_phone(world)
    assert "the café" in await call.say("live coach")
    assert "tell the other person" in await call.say("the café")
    return call, page


async def board(page, after_s=0.5):
    await asyncio.sleep(after_s)
    return (await page.coach())["board"]


async def cards(page, after_s=0.5):
    return [card["text"] for card in (await board(page, after_s))["cards"]]


async def speakers(page):
    return [said["by_learner"] for said in (await board(page))["lines"]]


async def test_each_card_shows_as_soon_as_it_is_written_while_the_tutor_stays_silent(site, model):
    call, page = await coached(site, model)
    model.queue(Answer((FIRST[0], 1, FIRST[1], 1, FIRST[2])))
    assert await call.say(ASKED) == ""
    assert (await board(page))["cards"] == [
        {
            "text": "Un café, por favor.",
            "meaning": "A coffee, please.",
            "sounds": "oon kah-FEH pohr fah-BOHR",
        }
    ]
    assert len(await cards(page, 1)) == 2
    assert await cards(page, 1) == ["Un café, por favor.", "Agua.", "No, gracias."]
    system, data = (message["content"] for message in model.requests[0]["messages"])
    assert json.loads(data) == {"scene": "the café", "said": [{"other person": ASKED}]}
    assert "hola" in system and "la cuenta" not in system  # only what the learner has met


async def test_new_speech_replaces_stale_cards_even_those_still_being_written(site, model):
    call, page = await coached(site, model)
    model.queue(Answer((FIRST[0], 1.5, FIRST[1])), SECOND)
    await call.say(ASKED)
    assert await cards(page) == ["Un café, por favor."]
    await call.say("No hay café. ¿Otra cosa?")
    assert await cards(page, 3) == ["Sí, un té.", "Agua.", "Un jugo."]
    assert model.abandoned == 1


async def test_the_learners_turns_are_remembered_and_draw_no_cards(site, model):
    call, page = await coached(site, model)
    await call.say(ASKED)
    shown = await cards(page)
    await call.say("un café", "por favor")  # a card, read with a pause
    await call.say("Tengo mucha sed.", voice=VoiceMatch(is_learner=True))
    await call.say("5")
    await call.say("Y un pan.", voice=VoiceMatch(is_learner=False))  # the key outranks the print
    assert await cards(page) == shown and len(model.requests) == 1

    await call.say("No, gracias.", voice=VoiceMatch(is_learner=None))
    assert await speakers(page) == [False, True, True, True, True, False]
    assert '{"learner": "Y un pan."}' in model.requests[-1]["messages"][-1]["content"]


async def test_a_card_of_one_word_is_the_learners_and_a_sign_of_listening_is_nobodys(site, model):
    call, page = await coached(site, model)
    model.default = "Claro. | Sure.\nNo, gracias. | No, thanks.\nAgua. | Water."
    await call.say(ASKED)
    shown = await cards(page)
    assert call.tutor_session.tutor.gist(Spoke("Claro.")) is Gist.COMMAND  # so no words run into it
    await call.say("ajá", "Claro.")
    assert await speakers(page) == [False, True] and await cards(page) == shown
    await call.say("Vale.")  # which answers the learner
    assert await speakers(page) == [False, True, False]


async def test_the_page_shows_what_the_tutor_says_and_what_it_could_not_hear(site):
    call, page = await coached(site)
    assert "tell the other person" in (await page.coach())["tutor_said"]
    await call.say(ASKED)
    shown = await cards(page)
    assert (await page.coach())["tutor_said"] == ""
    for length_ms, missed in ((600, False), (2500, True)):
        await call.tutor_session.respond(Spoke("", Verdict.UNHEARD, length_ms=length_ms))
        assert not call.said and (await board(page))["missed"] is missed
    assert await cards(page) == shown
    assert (await call.say("3")).startswith("I didn't catch")
    await call.say("¿Y de comer?")
    assert not (await board(page))["missed"]


async def test_a_key_puts_the_last_words_down_to_the_right_person(site):
    call, page = await coached(site)
    await call.say(ASKED)
    shown = await cards(page)
    await call.say("¿Cuánto es la cuenta?")
    assert await cards(page) != shown
    await call.say("6")
    assert await speakers(page) == [False, True] and await cards(page) == shown
    turns = [turn.text for turn in await site.rows(TurnRow)]
    assert f"[other person] {ASKED}" in turns and "¿Cuánto es la cuenta?" in turns
    await call.say("6")
    assert await speakers(page) == [False, False] and await cards(page) != shown


async def test_keys_speak_the_replies_and_then_others(site, model):
    call, _ = await coached(site, model)
    model.queue(Answer(FIRST, delay_s=1), SECOND)
    said = await call.say(ASKED, "3")
    assert said.startswith("You could say: Un café, por favor.") and "No, thanks" in said
    more = await call.say("4")
    assert all(text in more for text in ("un té", "Un jugo", "Leche")) and "Agua" not in more


async def test_a_failure_falls_back_on_the_course_and_can_be_retried_at_once(site, model):
    call, page = await coached(site, model)
    model.default = Answer(status=500)
    await call.say(ASKED)
    failed = await board(page)
    assert (failed["state"], len(failed["cards"])) == ("failed", 3)
    assert "Press 3 to try again" in await call.say("3")

    model.default = SECOND
    assert "un té" in await call.say("3")
    assert (await board(page))["state"] == "ready"


async def test_what_the_guard_refuses_never_reaches_a_card(site, model):
    call, page = await coached(site, model)
    model.queue("<b>Hola</b> | Hello\nI would like a coffee | the same\nSí, un té. | Yes, a tea.")
    await call.say(ASKED)
    first, *rest = await cards(page)
    assert first == "Sí, un té." and len(rest) == 2 and not {"<", "I"} & {text[0] for text in rest}


async def test_without_a_model_the_replies_are_the_courses_and_fit_what_was_said(site):
    call, page = await coached(site)
    await call.say(ASKED)
    first = await cards(page)
    assert {"Agua, por favor.", "Un café, por favor."} & {*first} and len(first) == 3
    await call.say("4")
    assert len({*first, *await cards(page)}) == 6
    await call.say("Oye, perdona. ¿Dónde vives?")
    assert "vivo" in (await cards(page))[0].lower()
    await call.say("El ayuntamiento aprobó ayer los presupuestos.")
    assert "no entiendo" in await cards(page)
    assert (await board(page))["state"] == "ready"


async def test_nothing_overheard_is_a_command_and_silence_is_never_remarked_on(site):
    call, page = await coached(site)
    heard = ["adiós", "goodbye", "stop calling me", "repite", "stop coaching", "menu"]
    for words in (*heard, "ajá", "#", "", "", "", ""):
        assert await call.say(words) == "" and call.tutor_session.reply.awaiting
    assert [said["text"] for said in (await board(page))["lines"]] == heard
    assert await call.say("adiós", voice=VoiceMatch(is_learner=True)) == ""
    assert "stopped listening" in await call.say(
        "Stop coaching.", voice=VoiceMatch(is_learner=True)
    )


async def test_the_reminder_is_said_again_if_it_was_talked_over(site):
    call, _ = await coached(site)
    await call.tutor_session.cut_short(0)
    assert "tell the other person" in await call.say(ASKED)
    assert await call.say("¿Y de comer?") == ""


async def test_a_dropped_call_loses_nothing_and_it_all_ends_in_a_summary(site):
    page = await Browser(site).sign_in(await site.enrol())
    call = await page.call("?coach=true")
    await call.say("somewhere else", "a bakery", ASKED)
    before = await board(page)
    await call.hang_up()
    await site.start()
    assert (await page.coach())["status"] == "paused"

    call = await page.call()
    assert "listening again" in call.said and await board(page) == before
    reply = before["cards"][0]
    assert "summary" in await call.say(reply["text"], "7")
    over = await page.coach()
    assert over["status"] == "finished"
    for part in ("a bakery", f"Other person: {ASKED}", f"You: {reply['text']}", reply["meaning"]):
        assert part in over["summary"]
    assert "listening again" not in (await page.call()).said


async def test_a_conversation_is_its_learners_alone_and_expires_with_transcripts(site):
    await site.start(keep_transcripts_days=7)
    call, _ = await coached(site)
    await call.say(ASKED, "3")
    await call.hang_up()
    housemate = await Browser(site).sign_in(
        await site.enrol(name="Ana") and await site.enrol(name="Ben")
    )
    assert await housemate.coach() is None
    assert (await housemate.post("/phone/coach/finish")).status_code == 409
    assert (await Browser(site).get("/phone/coach")).status_code == 401
    site.epoch += timedelta(days=8)
    await expire(site.services)
    assert not await site.rows(CoachingRow)


@pytest.mark.parametrize(
    ("text", "taught", "own", "sounds"),
    [
        ("Gracias, señor.", "es", "en", "GRAH-syahs seh-NYOHR"),
        ("El perro quiere jugo", "es", "en", "ehl PEH-rroh KYEH-reh HOO-goh"),
        ("Good morning, please", "en", "es", "gud MOR-nin plis"),
        ("спасибо", "ru", "en", "spah-SYEE-buh"),
    ],
)
def test_how_to_say_it_is_spelt_for_the_reader_with_its_stress(text, taught, own, sounds):
    assert respell(text, taught, own) == sounds


async def test_over_a_real_line_it_is_silent_keeps_no_audio_and_obeys_the_page(world, model):
    await world.start(llm_url=model.url, llm_model=LOCAL_MODEL, record_answers=True, llm_wait_s=9)
    page = await Browser(world).sign_in(await world.enrol())
    model.queue(Answer(FIRST, delay_s=5), SECOND, "Sí. | Yes.")
    async with world.call() as caller:
        for key in "*83":
            await caller.press(key)
            await asyncio.sleep(0.5)
        await caller.key("1")
        sounded = len(caller.tutor_sounded_at)

        await caller.speak("adiós")
        assert len(await cards(page, 8)) == 3
        await page.post("/phone/coach/more")
        assert (await cards(page))[0] == "Sí, un té."
        await page.post("/phone/coach/mine")
        await caller.speak("Me gusta mucho el café.")
        await asyncio.sleep(2)
        assert await speakers(page) == [False, True]
        await caller.speak("buenos días")
        assert (await cards(page, 4))[0] == "Sí."
        await caller.speak("sí")  # which the recogniser, left to itself, writes as "see"
        await asyncio.sleep(2)
        assert await speakers(page) == [False, True, False, True]
        assert len(caller.tutor_sounded_at) == sounded

        await page.post("/phone/coach/finish")
        assert await caller.tutor_finishes()
        assert "stopped listening" in (await caller.turns("tutor"))[-1]["text"]
    assert not await world.rows(RecordingRow)
