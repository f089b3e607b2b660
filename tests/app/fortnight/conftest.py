import pytest

from harness.twilio import TwilioWorld
from harness.virtual_time import loop_in_a_thread
from tests.app.learning.conftest import workbook  # noqa: F401
from tests.app.web.phone.conftest import (
    QUIET,
    chromium,  # noqa: F401
    playwright,  # noqa: F401
)


@pytest.fixture
def school(tmp_path, engines, caplog):
    """The service with a Twilio account. Its time passes only in `school.play(coroutine)`."""
    caplog.set_level("DEBUG", "app")  # a failure then shows what was heard
    school = TwilioWorld(tmp_path, engines)
    with loop_in_a_thread() as school.play:
        school.play(school.start(timezone="America/New_York"))
        yield school
        school.play(school.stop())


@pytest.fixture
def page(chromium, playwright, school):  # noqa: F811
    """The staff room's one computer. Its timers stand still too, so no notice fades unread."""
    browser, faults = playwright.chromium.launch(executable_path=chromium, args=QUIET), []
    page = browser.new_page(base_url=school.url, permissions=["clipboard-read", "clipboard-write"])
    page.set_default_timeout(60_000)
    page.clock.pause_at(school.services.now())
    page.on("pageerror", faults.append)
    page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    yield page
    browser.close()
    assert not faults
