import pytest

from benchmarks.callbacks.school import NO_ENGINES
from tests.support.twilio import TwilioWorld


def _running(runner, world):
    runner.run(world.start())
    yield world
    runner.run(world.stop())


@pytest.fixture
def office(runner, tmp_path):
    """A service with a Twilio account, for tests that need no sound."""
    yield from _running(runner, TwilioWorld(tmp_path, NO_ENGINES))


@pytest.fixture
def either_office(runner, tmp_path, database_url):
    """The same, on each database."""
    yield from _running(runner, TwilioWorld(tmp_path, NO_ENGINES, database_url))


@pytest.fixture
def speaking_office(runner, tmp_path, engines):
    yield from _running(runner, TwilioWorld(tmp_path, engines))
