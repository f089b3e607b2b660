import shutil
from functools import cache

import pytest

from app.storage.database import Database
from benchmarks.callbacks.school import NO_ENGINES
from curriculum.library import load_courses
from harness.twilio import TwilioWorld

_courses = cache(load_courses)


@pytest.fixture(scope="session")
def empty_home(tmp_path_factory):
    Database(home := tmp_path_factory.mktemp("empty")).close()
    return home


@pytest.fixture(autouse=True)
def quick_start(monkeypatch, empty_home, tmp_path):
    """Reading the courses and making the tables would take longer than most of these tests."""
    monkeypatch.setattr("app.services.load_courses", _courses)
    shutil.copytree(empty_home, tmp_path, dirs_exist_ok=True)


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
