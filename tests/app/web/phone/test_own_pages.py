"""What /phone serves to one learner: their language, their choices and their past calls."""

import re
from datetime import timedelta

import pytest

from tests.app.web.phone.browsing import Browser, TypedCall, code_for


async def test_the_pages_are_in_the_browsers_language_and_then_the_learners(site):
    browser = Browser(site)
    for wanted, language in [
        ("es-MX,es;q=0.9,en;q=0.8", "es"),
        ("fr, en;q=0.2, ES;q=0.7", "es"),
        ("es;q=0, de", "en"),
        ("../es;q=x,,;", "en"),
    ]:
        page = await browser.get("/phone/sign-in", **{"Accept-Language": wanted})
        assert f'<html lang="{language}">' in page.text
        assert ("Código" in page.text) == (language == "es")

    created = await site.api.post("/api/classes", json={"name": "ESL", "course": "en"})
    await browser.sign_in(await site.enrol(class_id=created.json()["id"]))
    assert ">Llamar<" in (await browser.get("/phone", **{"Accept-Language": "en"})).text
    call = await browser.call("?coach=true")
    await call.say("1", "Good morning.", "7")
    assert "La otra persona: Good morning." in (await browser.coach())["summary"]


async def test_a_form_that_is_sent_twice_signs_in_but_no_other_form_does(site):
    async def nonce():
        page = await site.http.get("/phone/sign-in")
        return re.search(r'name="nonce" value="(\w+)"', page.text)[1]

    code, own = await code_for(site, await site.enrol()), await nonce()
    assert await Browser(site).enter(code, nonce=own) == "/phone"  # whose answer is dropped
    browser = Browser(site)
    for _ in range(2):
        assert await browser.enter(code, nonce=own) == "/phone"
        assert (await browser.get("/phone/me")).json()["signed_in"]
    for other in (await nonce(), ""):
        assert (await Browser(site).enter(code, nonce=other)).endswith("#wrong-code")
    await browser.post("/phone/sign-out")
    assert (await browser.enter(code, nonce=own)).endswith("#wrong-code")


@pytest.mark.parametrize(
    ("said", "label", "then"),
    [
        (["*"], "more", "your progress"),
        (["quiz me by keys on numbers"], None, ""),
        (["let's order at a restaurant", "3"], None, "You say"),
        (["start over"], "no", ""),
    ],
)
async def test_a_question_that_names_keys_gives_the_page_their_labels(site, said, label, then):
    browser = await Browser(site).sign_in(await site.enrol(lesson="numbers"))
    call = await browser.call()

    async def choices():
        return dict((await browser.get(f"/phone/calls/{call.sid}")).json()["choices"])

    assert await choices() == {}
    for _ in range(8):
        await call.say(call.tutor_session.reply.awaiting.answers[0])
    heard, offered = await call.say(*said), await choices()
    assert len(offered) > 1 and all(key in heard for key in offered)
    key = next(key for key, text in offered.items() if label is None or label in text)
    assert offered[key].strip(".").lower() in heard.lower()
    assert then in await call.say(key)


async def test_past_calls_are_listed_a_page_at_a_time_with_only_the_learners_part(site):
    ana = await site.enrol(name="Ana", lesson="numbers")
    browser, sids = await Browser(site).sign_in(ana), []
    for count in range(11):
        call = await browser.call("?coach=true" if count == 10 else "")
        if count == 0:
            await call.say(call.tutor_session.reply.awaiting.answers[0])
            site.epoch += timedelta(minutes=2)
        elif count == 10:
            await call.say("1", "Buenos días.", "7")
        await call.hang_up()
        sids.append(call.sid)
    await site.enrol(name="Ben")
    shared = await TypedCall.by_phone(site)
    await shared.say("Ana", "repeat", "slower", "this is Ben", "my secret is marzipan")
    await shared.hang_up()

    first = (await browser.get("/phone/history")).json()
    rest = (await browser.get(f"/phone/history?before={first['older']}")).json()
    listed = first["calls"] + rest["calls"]
    assert [each["sid"] for each in listed] == [shared.sid, *sids[::-1]] and not rest["older"]
    assert [listed[-1][name] for name in ("seconds", "right", "answers")] == [120, 1, 1]
    assert [each["sid"] for each in listed if each["coached"]] == sids[-1:]
    [summary] = (await browser.get(f"/phone/calls/{sids[-1]}")).json()["summaries"]
    assert "Other person: Buenos días." in summary
    part = await browser.get(f"/phone/calls/{shared.sid}")
    assert "slower" in part.text and "marzipan" not in part.text

    other = await Browser(site).sign_in(await site.enrol("+12025550199"))
    assert (await other.get("/phone/history")).json()["calls"] == []
    assert (await Browser(site).get("/phone/history")).status_code == 401
