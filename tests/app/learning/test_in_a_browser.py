"""A teacher imports a list and a roster, hears a word and exports, in Chromium."""

import asyncio
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.calls import World
from harness.console import Chat, new_teacher
from tests.app.web.console.test_in_a_browser import (
    FAULTS,
    page,  # noqa: F401
)
from tests.app.web.phone.conftest import (
    chromium,  # noqa: F401
    playwright,  # noqa: F401
)


@pytest.fixture
def site(tmp_path, engines, page, monkeypatch):  # noqa: F811
    """The service in a thread of its own, with the page signed in to it."""
    # Time is real here, and on a busy machine a cold voice takes longer than a caller could wait.
    monkeypatch.setattr("app.engines.shared.Engines.say_deadline_s", 60)
    loop, world = asyncio.new_event_loop(), World(tmp_path, engines)
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    world.wait = lambda work: asyncio.run_coroutine_threadsafe(work, loop).result(120)
    try:
        world.wait(world.start())
        teacher = world.wait(new_teacher(world))
        world.wait(teacher.add_class("Beginners"))
        cookies = teacher.client.cookies.items()
        page.context.add_cookies([{"name": k, "value": v, "url": world.url} for k, v in cookies])
        yield world
    finally:
        world.wait(world.stop())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def look_over(page, name):  # noqa: F811
    for width in (360, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate(FAULTS) == [], (name, width)


def import_a_list(page, workbook):  # noqa: F811
    page.get_by_role("link", name="Word lists").click()
    page.get_by_label("Name of the list").fill("farm animals")
    file = {"name": "farm.xlsx", "mimeType": "application/octet-stream"}
    page.get_by_label("File").set_input_files(file | {"buffer": b"%PDF-1.4"})
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("alert")).to_contain_text("it is a PDF")
    look_over(page, "lists")
    rows = [["Week 3"], ["English", "Spanish", "Spanish"], ["cow", "la vaca", "la res"], ["duck"]]
    rows += [["<q>horse", "el caballo / el corcel"]]
    page.get_by_label("File").set_input_files(file | {"buffer": workbook(Words=rows)})
    page.get_by_role("button", name="Preview").click()
    expect(page.locator("#picker")).to_contain_text("are in one language")
    look_over(page, "picker")
    page.get_by_role("combobox", name="Spanish", exact=True).select_option("2")
    page.get_by_role("combobox", name="Meaning", exact=True).select_option("1")
    page.get_by_role("button", name="Read it again").click()
    expect(page.locator("#problems")).to_contain_text("Line 4.")
    expect(page.locator(".previewed")).to_contain_text("<q>horse")
    look_over(page, "preview")
    with page.expect_response(lambda response: "/sound" in response.url) as sound:
        page.get_by_role("link", name="Hear : la vaca").click()
    assert sound.value.headers["content-type"] == "audio/wav"
    assert int(sound.value.headers["content-length"]) > 4000
    expect(page.locator("[data-hear][aria-busy]")).to_have_count(0)  # it has begun to play
    page.get_by_label("Leave out the 1 row").check()
    page.get_by_role("button", name="Import 2 words").click()
    expect(page.get_by_role("status")).to_contain_text("2 new")
    look_over(page, "list")
    page.get_by_label("To be done by").fill("2099-01-01")
    page.get_by_role("button", name="Assign").click()
    expect(page.get_by_role("status")).to_contain_text("Assigned")


def import_a_roster(page):  # noqa: F811
    page.get_by_role("link", name="Learners", exact=True).click()
    page.get_by_role("link", name="Import a roster").click()
    page.get_by_label("Country").select_option("US")
    page.get_by_label("Or paste it").fill("Name\tMobile\nAna Núñez\t(202) 555-0123")
    look_over(page, "roster")
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("table")).to_contain_text("+1 202-555-0123")
    look_over(page, "roster-preview")
    page.get_by_role("button", name="Import 1 learner").click()
    expect(page.get_by_role("link", name="Ana Núñez")).to_be_visible()


def share_a_phone(page):  # noqa: F811
    page.get_by_role("link", name="Learners", exact=True).click()
    page.get_by_role("link", name="Enrol a learner").click()
    page.get_by_role("textbox", name="Phone").fill("+1 202 555 0123")
    button = page.get_by_role("button", name="The number is right")
    for name in ("Bob", "Bo"):
        page.get_by_label("Name").fill(name)
        expect(button).to_be_hidden()  # it confirms only what was asked about
        page.get_by_role("button", name="Enrol").click()
        expect(page.get_by_role("alert")).to_contain_text("belongs to Ana Núñez")
    look_over(page, "confirmation")
    button.click()
    expect(page.get_by_role("status")).to_contain_text("Bo is enrolled")


async def practise(world):
    async with Chat(world) as chat:
        await chat.answer()


def test_a_teacher_imports_a_list_and_a_roster_and_exports_the_results(page, site, workbook):  # noqa: F811
    page.goto(f"{site.url}/admin")
    import_a_list(page, workbook)
    import_a_roster(page)
    site.wait(practise(site))
    page.get_by_role("link", name="Export").click()
    look_over(page, "export")
    for name in ("progress", "transcripts"):
        with page.expect_download() as download:
            page.get_by_role("button", name=f"Download {name}").click()
        saved = Path(download.value.path()).read_text("utf-8-sig")
        assert "Ana Núñez" in saved and "la vaca" in saved
    share_a_phone(page)
