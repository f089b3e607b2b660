"""A code signs a learner in to /phone, as themselves and as nobody else."""

import re
import struct
from datetime import timedelta

from app.outreach.limits import seconds_allowed
from app.storage import learners, sign_in_codes
from app.storage.tables import LearnerRow
from tests.app.web.phone.browsing import Browser, TypedCall, code_for


async def test_a_spoken_code_signs_its_learner_in_once_until_they_sign_out(site):
    await site.enrol(name="Ana")
    call = await TypedCall.by_phone(site)
    await call.say("give me a sign-in code")
    groups = [phrase.text for phrase in call.tutor_session.reply.phrases if phrase.secret]
    browser = Browser(site)
    assert (await browser.get("/phone")).headers["location"] == "/phone/sign-in"

    assert await browser.enter(" - ".join(groups)) == "/phone"
    assert (await Browser(site).enter("".join(groups))).endswith("#wrong-code")
    await site.start()  # another worker
    me = (await browser.get("/phone/me")).json()
    assert (me["name"], me["signed_in"]) == ("Ana", True)

    assert (await browser.post("/phone/sign-out")).status_code == 204
    assert (await browser.get("/phone/me")).status_code == 401  # though the cookie was kept


async def test_a_session_ends_with_time_or_with_a_change_of_number(site):
    ana = await site.enrol()
    browser = await Browser(site).sign_in(ana)
    site.epoch += timedelta(days=91)
    assert (await browser.get("/phone/me")).status_code == 401

    def move(session):
        session.get(LearnerRow, ana).number_id = learners.number_at(session, "+12025550199").id

    await browser.sign_in(ana)
    await site.services.database.run(move)
    assert (await browser.get("/phone/me")).status_code == 401


async def test_wrong_codes_lock_out_their_sender_on_every_worker_and_nobody_else(site):
    code, careless = await code_for(site, await site.enrol()), Browser(site, "203.0.113.9")
    for typed in ("", "1234", "no sé", "١٢٣", "0" * 500) * 2:
        assert (await careless.enter(typed)).endswith("#wrong-code")
    await site.start()
    assert (await careless.enter(code)).endswith("#too-many-codes")
    assert await Browser(site).enter(code) == "/phone"


async def test_however_many_guess_a_new_code_works_even_at_their_address(site, monkeypatch):
    monkeypatch.setattr(sign_in_codes, "_MOST_MISSES", 30)
    ana, ben = await site.enrol(), await site.enrol("+12025550199")
    short = await code_for(site, ana)
    outcomes = [await Browser(site, f"203.0.113.{n}").enter("00000000") for n in range(32)]
    assert [each.partition("#")[2] for each in outcomes[29:31]] == ["wrong-code", "too-many-codes"]
    assert (await Browser(site, "198.51.100.1").enter(short)).endswith("#too-many-codes")
    long = await code_for(site, ben)
    assert (len(short), len(long)) == (8, 12)
    assert await Browser(site, "203.0.113.1").enter(long) == "/phone"


async def test_on_a_shared_phone_the_call_is_that_learners_and_cannot_be_handed_over(site):
    ana, ben = await site.enrol(name="Ana"), await site.enrol(name="Ben")
    call = await (await Browser(site).sign_in(ana)).call()
    assert call.tutor_session.call.learner_id == ana
    for words in ("switch learner", "this is Ben", "add a new learner"):
        assert "Ben" not in await call.say(words)
        assert call.tutor_session.call.learner_id == ana
    assert "sign out first" in await call.say("switch learner")
    assert (await TypedCall.by_phone(site)).tutor_session.call.learner_id == ben


async def test_signed_in_calls_use_the_minutes_of_the_day(site):
    await site.start(minutes_per_day=10)
    browser = await Browser(site).sign_in(await site.enrol())
    call, services = await browser.call(), site.services
    allowed = (seconds_allowed, call.tutor_session.call.id, site.settings, services.now())
    assert 590 < await services.database.read(*allowed) <= 600
    site.epoch += timedelta(minutes=10)
    await call.hang_up()
    assert (await browser.post("/phone/calls")).status_code == 429
    site.epoch += timedelta(days=1)
    assert (await browser.post("/phone/calls")).status_code == 200


async def test_the_page_shows_the_learners_own_progress_and_due_words(site):
    ana = await site.enrol(lesson="numbers")
    other = await Browser(site).sign_in(await site.enrol("+12025550199"))
    browser = await Browser(site).sign_in(ana)
    call = await browser.call()
    first = call.tutor_session.reply.awaiting.answers[0]
    for _ in range(5):
        await call.say(call.tutor_session.reply.awaiting.answers[0])
    site.epoch += timedelta(minutes=4)
    await call.hang_up()
    site.epoch += timedelta(days=5)

    me = (await browser.get("/phone/me")).json()
    assert me["minutes"] == 4 and me["met"] >= me["due"] == len(me["due_words"]) > 0
    assert first in [word["text"] for word in me["due_words"]]
    assert (await other.get("/phone/me")).json()["due_words"] == []


async def test_a_session_opens_nothing_of_anyone_elses(site):
    ana = await site.enrol(name="Ana")
    await site.enrol(name="Ben")
    bens = await TypedCall.by_phone(site)
    browser = await Browser(site).sign_in(ana)
    assert (await browser.get(f"/phone/calls/{bens.sid}")).status_code == 404

    await bens.say("my secret is marzipan", "this is Ana")
    assert bens.tutor_session.call.learner_id == ana
    shared = await browser.get(f"/phone/calls/{bens.sid}")
    assert shared.json()["turns"] and "marzipan" not in shared.text

    assert (await browser.get("/phone/me", Origin="https://elsewhere.example")).status_code == 401
    assert (await browser.get("/admin")).headers["location"].startswith("/admin/sign-in")
    paths = (await site.http.get("/api/openapi.json")).json()["paths"]
    for path in (path for path in paths if path.startswith("/api")):
        for verb in paths[path]:
            url = re.sub(r"\{\w+\}", str(ana), path.replace("{sid}", bens.sid))
            assert (await site.http.request(verb, url, headers=browser.headers)).status_code == 401


async def test_the_page_can_be_added_to_a_home_screen(site):
    page = (await site.http.get("/phone")).text
    manifest = await Browser(site).get(re.search(r'"manifest" href="(.*?)"', page)[1])
    assert manifest.headers["content-type"].startswith("application/manifest+json")
    assert (manifest.json()["start_url"], manifest.json()["display"]) == ("/phone", "standalone")
    sizes = set()
    for icon in manifest.json()["icons"]:
        png = (await Browser(site).get(icon["src"])).content
        assert icon["sizes"] == "{}x{}".format(*struct.unpack(">II", png[16:24]))
        sizes.add(icon["sizes"])
    assert sizes == {"192x192", "512x512"}
