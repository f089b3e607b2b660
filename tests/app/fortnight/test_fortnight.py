"""One school's first fortnight, from Monday 11 January 2027.

Its teachers use the console in Chromium. Its learners' first calls are sound on the socket, and
their other calls are typed. Twilio is the only stand-in.
"""

import re

from playwright.sync_api import expect

from app.web.console.sign_in import offer_setup
from tests.app.fortnight.browsing import (
    PASSWORD,
    come_back,
    download,
    follow,
    hand_over,
    let_it_poll,
    look_over,
    refused,
    send,
    sign_in,
    upload,
)

ANA, BEN, MARTA = "+12025550123", "+12025550145", "+12025550167"
MARTAS_NAME = "Marta <b>Peña</b>"
FRIDAY = "2027-01-15"


def open_the_school(page, school, caplog):
    school.play(offer_setup(school.services, school.url))
    page.goto(re.search(r"http\S+/admin/setup/\S+", caplog.text)[0])
    sign_in(page, "head", "Create account")
    follow(page, "Teachers")
    for name in ("Ruiz", "Clark"):
        page.get_by_role("textbox", name=re.compile("^Name")).fill(name)
        page.get_by_label("Signs in as").fill(name.lower())
        page.get_by_role("textbox", name=re.compile("^Password")).fill(PASSWORD)
        send(page, "Add teacher", name)
    look_over(page)
    follow(page, "Operations")
    look_over(page)


def create_a_class(page, name, course):
    follow(page, "Classes")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Course").select_option(course)
    look_over(page)
    send(page, "Create class")


def assign_the_list(page):
    look_over(page)
    page.get_by_label("To be done by").fill(FRIDAY)
    send(page, "Assign", "Assigned")


def set_up_the_english_class(page):
    create_a_class(page, "Evening English", "en")
    follow(page, "Enrol a learner")
    page.get_by_label("Name").fill(MARTAS_NAME)
    page.get_by_role("textbox", name="Phone").fill("555 0167")
    page.get_by_role("checkbox").check()
    page.get_by_label("Time, by their clock").fill("19:00")
    refused(page, "Enrol", "country code")
    page.get_by_role("textbox", name="Phone").fill(MARTA)
    send(page, "Enrol", f"{MARTAS_NAME} is enrolled")

    page.get_by_role("textbox", name="Note").fill("Hasta el viernes")
    page.get_by_text("Set a PIN").click()
    send(page, "Save PIN", "Removed the PIN")
    expect(page.get_by_role("textbox", name="Note")).to_have_value("Hasta el viernes")

    follow(page, "Word lists")
    page.get_by_label("Name of the list").fill("el taller")
    saved = "Español;Inglés\r\nel martillo;the hammer\r\nla cañería;the pipe\r\n"
    upload(page, "taller.csv", saved.encode("cp1252"))
    send(page, "Preview")
    expect(page.locator(".previewed")).to_contain_text("la cañería")
    send(page, "Import 2 words", "2 new")
    assign_the_list(page)


def preview_a_roster(page, *rows):
    follow(page, "Learners", "Import a roster")
    page.get_by_label("Country").select_option("US")
    page.get_by_label("Or paste it").fill("\n".join(["Name\tMobile", *rows]))
    look_over(page)
    send(page, "Preview")
    look_over(page)


def set_up_the_spanish_class(page):
    """Its roster has a slip in Ana's name, and one in Ben's number."""
    create_a_class(page, "Spanish 1", "es")
    preview_a_roster(page, "Ana Nunes\t(202) 555-0123", "Ben Cole\t(202) 555-0154")
    expect(page.get_by_role("table")).to_contain_text("+1 202-555-0123")
    send(page, "Import 2 learners")
    follow(page, "Ana Nunes")
    page.get_by_text("Set up a daily call").click()
    page.locator("[name=callback_consent]").check()
    send(page, "Save call")


def import_an_untidy_list(page, workbook):
    follow(page, "Word lists")
    page.get_by_label("Name of the list").fill("week three")
    upload(page, "words.xlsx", b"%PDF-1.4")
    refused(page, "Preview", "it is a PDF")
    look_over(page)
    rows = [["Week 3"], ["English", "Spanish", "Spanish"]]
    rows += [["library", "(la) biblioteca", "la sala"], ["duck"], ["<q>mesh", "malla / red"]]
    upload(page, "words.xlsx", workbook(Words=rows))
    send(page, "Preview")
    expect(page.locator("#picker")).to_contain_text("are in one language")
    look_over(page)
    page.get_by_role("combobox", name="Spanish", exact=True).select_option("2")
    page.get_by_role("combobox", name="Meaning", exact=True).select_option("1")
    send(page, "Read it again")
    expect(page.locator("#problems")).to_contain_text("Line 4.")
    expect(page.locator(".previewed")).to_contain_text("<q>mesh")
    look_over(page)
    with page.expect_response(lambda response: "/sound" in response.url) as sound:
        page.get_by_role("link", name="Hear : la biblioteca").click()
    assert sound.value.headers["content-type"] == "audio/wav"
    assert int(sound.value.headers["content-length"]) > 4000
    expect(page.locator("[data-hear][aria-busy]")).to_have_count(0)  # it has begun to play
    page.get_by_label("Leave out the 1 row").check()
    send(page, "Import 2 words", "2 new")
    assign_the_list(page)


def watch_ana_miss_a_word_and_dispute_it(page, school):
    follow(page, "Today")
    expect(page.get_by_text("Nobody is on the line")).to_be_visible()
    call = school.call(ANA)
    ana = school.play(call.__aenter__())
    let_it_poll(page)
    with page.expect_event("load"):
        page.locator("#live").get_by_role("link", name="Ana Nunes").click()
    expect(page.get_by_role("log")).to_contain_text("from your teacher: week three")
    for word in ("biblioteca", "malla", "catorce"):
        school.play(ana.turn(word))
    let_it_poll(page)
    expect(page.get_by_role("log")).to_contain_text(re.compile(r"“la biblioteca”\s+wrong"))
    school.play(ana.turn("I was right", "en"))
    school.play(ana.turn("malla"))
    assert school.play(ana.verdicts()) == ["right", "right", "wrong", "right"]
    school.play(call.__aexit__(None, None, None))
    let_it_poll(page)
    expect(page.locator("#facts")).to_contain_text("Hung up")


async def marta_learns_her_words(school):
    async with school.call(MARTA) as marta:
        greeting = (await marta.turns("tutor"))[0]["text"]
        assert "tutora de inglés" in greeting and "el taller" in greeting
        for word in ("the hammer", "the pipe") * 2:
            await marta.turn(word, "en")
        assert await marta.verdicts() == ["right"] * 4


def decide_the_dispute(page):
    expect(page.locator("#disputes")).to_contain_text("expected la biblioteca")
    look_over(page)
    with page.expect_event("load"):
        page.get_by_role("link", name="Decide").click()
    send(page, "Mark right")
    expect(page.get_by_role("log")).to_contain_text("overruled: was wrong")
    page.get_by_role("button", name="Copy summary").click()
    expect(page.get_by_role("status")).to_have_text("Copied.")
    assert "4 answers: 4 right" in page.evaluate("navigator.clipboard.readText()")
    look_over(page)
    follow(page, "Today")
    expect(page.locator("#disputes")).to_contain_text("None is waiting")


def correct_the_roster(page):
    preview_a_roster(page, "Ana Núñez\t(202) 555-0123", "Ben Cole\t(202) 555-0145")
    expect(page.locator("#corrections").get_by_role("checkbox", checked=True)).to_have_count(2)
    send(page, "Import 2 learners")
    expect(page.get_by_role("rowheader")).to_have_text(["Ana Núñez", "Ben Cole"])


async def ben_rings_once(school):
    async with school.ring_in(BEN) as ben:
        assert "week three" in ben.heard
        await ben.do(ben.awaiting.answers[0])


async def answer_the_callbacks(school):
    """Up to the second Sunday. Gives each call's answers, by the number that was rung."""
    calls = {ANA: [], MARTA: []}
    for day in range(12, 25):
        for number, hour in ((ANA, 18), (MARTA, 19)):
            for placed in await school.sweep(f"2027-01-{day} {hour}:00"):
                assert placed.leg.number == number
                async with school.pick_up(placed) as call:
                    await call.do("Hello?", "5")
                    calls[number].append(answers := [])
                    while len(answers) < 4 and call.awaiting.kind != "choice":
                        answers.append(call.awaiting.answers[0])
                        await call.do(answers[-1])
    assert await school.outcomes() == ["reached"] * len(calls[ANA] + calls[MARTA])
    assert {"la biblioteca", "malla"} <= set(calls[ANA][0])
    assert {"the hammer", "the pipe"} <= set(calls[MARTA][0])
    assert all(len(each) >= 7 for each in calls.values())  # only on days when words are due
    return calls


def read_the_report(page, class_name, list_name, name, callbacks):
    """Its figures are those of the calls that were made: a first of four answers, and the rest."""
    calls, answers = 1 + len(callbacks), 4 + sum(map(len, callbacks))
    follow(page, "Classes", class_name)
    look_over(page)
    follow(page, "Report")
    page.get_by_label("From").fill("2027-01-11")
    page.get_by_label("To", exact=True).fill("2027-01-24")
    send(page, "Show")
    look_over(page)
    [saved] = [row for row in download(page, "Download as CSV") if row["Learner"] == name]
    assert [int(saved[each]) for each in ("Calls", "Right answers")] == [calls, answers]
    assert int(saved["Words known"]) > 2
    cells = page.get_by_role("row", name=name).get_by_role("cell")
    expect(cells.first).to_have_text(str(calls))
    expect(cells.nth(2)).to_have_text("{0} +{0}".format(saved["Words known"]))
    expect(cells.last).to_have_text("1 of 1")  # the assignment

    follow(page, name)
    expect(page.locator(".figures")).to_contain_text(f"Calls, on {calls} days")
    expect(page.locator(".figures")).to_contain_text(f"Right, of {answers} answers")
    expect(page.locator("#can-say")).to_contain_text(f"{list_name} 2 of 2")
    expect(page.locator("#sentences q").first).to_be_visible()
    look_over(page)


def export_the_spanish_class(page):
    follow(page, "Export")
    look_over(page)
    work = {row["Learner"]: row["Status"] for row in download(page, "Download assignments")}
    assert work == {"Ana Núñez": "done", "Ben Cole": "late"}
    words = download(page, "Download progress")
    known = {(row["Learner"], row["Word"]) for row in words if row["Known"]}
    assert {("Ana Núñez", "la biblioteca"), ("Ana Núñez", "malla")} <= known
    turns = download(page, "Download transcripts")
    assert {row["Learner"] for row in turns} == set(work)
    [disputed] = [row for row in turns if row["Disputed"]]
    assert (disputed["Expected"], disputed["Verdict"]) == ("la biblioteca", "right")


def enrol_anas_brother_on_her_phone(page):
    follow(page, "Learners", "Enrol a learner")
    page.get_by_role("textbox", name="Phone").fill(ANA)
    for name in ("Bob", "Bo"):
        page.get_by_label("Name").fill(name)
        # It confirms only what was asked about.
        expect(page.get_by_role("button", name="The number is right")).to_be_hidden()
        refused(page, "Enrol", "belongs to Ana Núñez")
    look_over(page)
    send(page, page.locator(".confirm").inner_text(), "Bo is enrolled")


def look_over_the_other_pages(page):
    follow(page, "Learners", "Ana Núñez")
    look_over(page)
    others = [f"/admin/{each}" for each in ("calls", "learners", "changes", "card", "account")]
    for path in (f"{page.url}/merge", *others):
        assert page.goto(path).ok
        look_over(page)
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_focused()


def test_a_school_runs_two_classes_for_a_fortnight(page, school, workbook, caplog):
    open_the_school(page, school, caplog)
    hand_over(page, "clark")
    set_up_the_english_class(page)
    hand_over(page, "ruiz")
    set_up_the_spanish_class(page)
    import_an_untidy_list(page, workbook)
    watch_ana_miss_a_word_and_dispute_it(page, school)
    school.play(marta_learns_her_words(school))

    school.set_clock("2027-01-12 09:00")
    come_back(page, "ruiz")
    decide_the_dispute(page)
    correct_the_roster(page)
    school.play(ben_rings_once(school))
    callbacks = school.play(answer_the_callbacks(school))

    school.set_clock("2027-01-25 09:00")
    come_back(page, "ruiz")
    expect(page.locator("#quiet").get_by_role("link")).to_have_text(["Ben Cole"])
    read_the_report(page, "Spanish 1", "week three", "Ana Núñez", callbacks[ANA])
    anas_report = page.url
    export_the_spanish_class(page)
    enrol_anas_brother_on_her_phone(page)
    look_over_the_other_pages(page)
    hand_over(page, "clark")
    read_the_report(page, "Evening English", "el taller", MARTAS_NAME, callbacks[MARTA])
    assert page.goto(anas_report).status == 404
