"""What a teacher does on any page of the console."""

import csv
import io

from playwright.sync_api import expect

PASSWORD = "a long enough password"
# What a screen reader or a narrow screen would trip over.
_FAULTS = """() => [
  ...[...document.querySelectorAll("input:not([type=hidden], [hidden]), select, textarea")]
    .filter((field) => !field.labels.length).map((field) => `unlabelled: ${field.name}`),
  ...[...document.querySelectorAll("a, button, summary")]
    .filter((control) => !control.textContent.trim()).map((control) => control.outerHTML),
  ...[...document.querySelectorAll("[id]")]
    .filter(({ id }) => document.querySelectorAll(`[id="${id}"]`).length > 1).map(({ id }) => id),
  ...(document.querySelectorAll("h1").length === 1 ? [] : ["not one h1"]),
  ...(document.documentElement.scrollWidth > innerWidth ? ["too wide"] : []),
]"""


def look_over(page):
    for width in (360, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate(_FAULTS) == [], (page.url, width)


def follow(page, *links):
    """Each page is left to load, since its forms behave differently until its script has run."""
    for name in links:
        with page.expect_event("load"):
            page.get_by_role("link", name=name, exact=True).first.click()


def send(page, button, notice=None):
    """Send a form that must succeed."""
    with page.expect_event("load"):
        page.get_by_role("button", name=button, exact=True).click()
    if notice:
        expect(page.get_by_role("status")).to_contain_text(notice)


def let_it_poll(page):
    page.clock.run_for(1500)


def refused(page, button, problem):
    page.get_by_role("button", name=button, exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text(problem)


def upload(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_label("File").set_input_files(file)


def download(page, control):
    """The rows of the CSV file that a link or a button gives."""
    with page.expect_download() as started:
        page.get_by_text(control, exact=True).click()
    return list(csv.DictReader(io.StringIO(started.value.path().read_text("utf-8-sig"))))


def sign_in(page, username, button="Sign in"):
    page.get_by_label("Name or email").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    with page.expect_event("load"):
        page.get_by_role("button", name=button).press("Enter")
    expect(page.get_by_role("heading", name="Today")).to_be_visible()


def hand_over(page, username):
    send(page, "Sign out")
    sign_in(page, username)


def come_back(page, username):
    """On a later day, by when the last session has expired."""
    page.goto("/admin")
    sign_in(page, username)
