"""A teacher's first day, in Chromium, against `digame serve`."""

import asyncio
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from app.core.settings import Settings
from app.telephony.simulator.handset import Handset
from harness.calls import NUMBER
from harness.learner_voice import clip
from tests.app.web.phone.conftest import (
    QUIET,
    chromium,  # noqa: F401
    playwright,  # noqa: F401
)

PASSWORD = "a long enough password"
NAME = "Ana <b>Núñez</b>"
# What a screen reader or a narrow screen would trip over.
FAULTS = """() => [
  ...[...document.querySelectorAll("input:not([type=hidden], [hidden]), select, textarea")]
    .filter((field) => !field.labels.length).map((field) => `unlabelled: ${field.name}`),
  ...[...document.querySelectorAll("a, button, summary")]
    .filter((control) => !control.textContent.trim()).map((control) => control.outerHTML),
  ...[...document.querySelectorAll("[id]")]
    .filter(({ id }) => document.querySelectorAll(`[id="${id}"]`).length > 1).map(({ id }) => id),
  ...(document.querySelectorAll("h1").length === 1 ? [] : ["not one h1"]),
  ...(document.documentElement.scrollWidth > innerWidth ? ["too wide"] : []),
]"""


@pytest.fixture
def page(chromium, playwright):  # noqa: F811
    browser, faults = playwright.chromium.launch(executable_path=chromium, args=QUIET), []
    page = browser.new_page(permissions=["clipboard-read", "clipboard-write"])
    page.set_default_timeout(60_000)
    page.on("pageerror", faults.append)
    page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    yield page
    browser.close()
    assert not faults


async def ring(url, is_watched, was_seen):
    """A real call, which says a wrong word once the teacher is watching."""
    settings = Settings.model_construct()
    async with Handset(url, NUMBER, settings, lambda tutor: 0 * tutor) as phone:
        assert await phone.tutor_finishes()
        await asyncio.to_thread(is_watched.wait, 120)
        while phone.is_up and not any(t.get("verdict") for t in (await phone.record())["turns"]):
            await phone.say(clip("siete", "es"))  # again, if it fell on a prompt and was not graded
            await phone.tutor_finishes()
        await asyncio.to_thread(was_seen.wait, 120)


def set_up_and_sign_in(page, served):
    page.goto(re.search(r"http\S+/admin/setup/\S+", served.log)[0])
    for button in ("Create account", "Sign in"):
        page.get_by_label("Name or email").fill("head")
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name=button).press("Enter")
        expect(page.get_by_role("heading", name="Today")).to_be_visible()
        if button != "Sign in":
            page.get_by_role("button", name="Sign out").click()


def enrol(page):
    page.get_by_role("link", name="Enrol a learner").click()
    page.get_by_label("Name").fill(NAME)
    page.get_by_role("textbox", name="Phone").fill("555 0123")
    page.get_by_label("First lesson").select_option("numbers")
    page.get_by_role("button", name="Enrol").click()
    expect(page.get_by_role("alert")).to_contain_text("country code")
    page.get_by_role("textbox", name="Phone").fill(NUMBER)
    page.get_by_role("button", name="Enrol").click()
    expect(page.get_by_role("status")).to_contain_text(f"{NAME} is enrolled")


def send_one_form_with_another_half_typed(page):
    page.get_by_role("textbox", name="Note").fill("See you on Friday")
    page.get_by_text("Set a PIN").click()
    page.get_by_role("button", name="Save PIN").click()
    expect(page.get_by_role("status")).to_contain_text("Removed the PIN")
    expect(page.get_by_role("textbox", name="Note")).to_have_value("See you on Friday")


def import_a_list(page):
    page.get_by_role("link", name="Word lists").click()
    page.get_by_label("Name of the list").fill("farm animals")
    saved = "English;Spanish\r\ncow;la vaca\r\nspider;la araña\r\n".encode("cp1252")
    file = {"name": "farm.csv", "mimeType": "text/csv", "buffer": saved}
    page.locator("[type=file]").set_input_files(file)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("rowheader", name="la araña")).to_be_visible()
    page.get_by_role("button", name="Import 2 words").click()
    expect(page.get_by_role("status")).to_contain_text("Imported")


def export(page):
    page.get_by_role("link", name="Export").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download transcripts").click()
    rows = download.value.path().read_text("utf-8-sig").splitlines()
    assert any(NAME in row and ",right" in row for row in rows)


def watch_a_call(page, served):
    page.get_by_role("link", name="Today").click()
    expect(page.get_by_text("Nobody is on the line")).to_be_visible()
    is_watched, was_seen = threading.Event(), threading.Event()
    with ThreadPoolExecutor(1) as thread:
        call = thread.submit(asyncio.run, ring(served.url, is_watched, was_seen))
        try:
            page.locator("#live").get_by_role("link", name=NAME).click()
            expect(page.get_by_role("log")).to_contain_text("cero")
            is_watched.set()
            expect(page.get_by_role("log")).to_contain_text("Expected “cero”")
        finally:
            is_watched.set()
            was_seen.set()
        call.result()
    expect(page.locator("#facts")).to_contain_text("Hung up")


def overrule(page):
    page.get_by_text("Change grade").first.click()
    page.get_by_role("button", name="Mark right").click()
    expect(page.get_by_role("log")).to_contain_text("overruled: was")
    page.get_by_role("button", name="Copy summary").click()
    expect(page.get_by_role("status")).to_have_text("Copied.")
    assert "1 answer: 1 right" in page.evaluate("navigator.clipboard.readText()")


def look_over_every_page_on_a_phone(page, served):
    page.set_viewport_size({"width": 360, "height": 740})
    paths = page.locator("header a").evaluate_all("links => links.map((a) => a.pathname)")
    paths += ["/admin/learners/1/report", "/admin/classes/1/report", "/admin/learners/1/merge"]
    for path in {*paths, "/admin/learners/1", "/admin/learners/new", "/admin/classes/1"}:
        page.goto(served.url + path)
        assert page.evaluate(FAULTS) == [], path
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_focused()


def test_a_teacher_signs_in_imports_a_list_watches_a_call_overrules_a_grade_and_exports(
    page, served
):
    set_up_and_sign_in(page, served)
    enrol(page)
    send_one_form_with_another_half_typed(page)
    import_a_list(page)
    watch_a_call(page, served)
    overrule(page)
    assert page.evaluate(FAULTS) == []
    export(page)
    look_over_every_page_on_a_phone(page, served)
