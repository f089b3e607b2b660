import shutil

import pytest

from app.storage.database import Database
from app.storage.sqlite import FILE_NAME
from app.web.site import build_site
from curriculum.library import load_courses
from harness.calls import World
from harness.console import new_teacher


@pytest.fixture(scope="session")
def ready_made(tmp_path_factory):
    """The courses, the routes and an empty database take longer to make than most tests to run."""
    home = tmp_path_factory.mktemp("empty")
    Database(home).close()
    return load_courses(), [], home / FILE_NAME


@pytest.fixture
def world(runner, tmp_path, request, ready_made, monkeypatch):
    """The service without its engines. A test that takes `database_url` runs on both databases."""
    courses, sites, empty_database = ready_made

    def same_site(worker):
        sites[:] = sites or [build_site(worker)]
        sites[0].state.worker = worker
        return sites[0]

    monkeypatch.setattr("app.web.site.build_site", same_site)
    monkeypatch.setattr("app.services.load_courses", lambda folder: courses)
    shutil.copy(empty_database, tmp_path)
    on_both = "database_url" in request.fixturenames
    world = World(tmp_path, None)
    runner.run(
        world.start(DATABASE_URL=request.getfixturevalue("database_url") if on_both else None)
    )
    yield world
    runner.run(world.stop())


@pytest.fixture
def teacher(runner, world):
    """Signed in, with one class, `class_id`, and in it one learner, `learner_id`, set numbers."""

    async def prepare():
        teacher = await new_teacher(world)
        teacher.class_id = await teacher.add_class("Beginners")
        teacher.learner_id = await teacher.enrol(teacher.class_id, lesson="numbers")
        return teacher

    return runner.run(prepare())
