import io

import openpyxl
import pytest

from curriculum.library import load_courses
from harness.calls import World
from tests.app.web.console.conftest import teacher  # noqa: F401


@pytest.fixture(scope="session")
def courses():
    return load_courses()


@pytest.fixture
def world(runner, tmp_path, request, courses, monkeypatch):
    """The service without its engines. Its courses are loaded and indexed once for all tests."""
    monkeypatch.setattr("app.services.load_courses", lambda _: courses)
    on_both = "database_url" in request.fixturenames
    world = World(tmp_path, None)
    url = request.getfixturevalue("database_url") if on_both else None
    runner.run(world.start(DATABASE_URL=url))
    yield world
    runner.run(world.stop())


@pytest.fixture
def workbook():
    def saved(**sheets):
        book, file = openpyxl.Workbook(), io.BytesIO()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        book.save(file)
        return file.getvalue()

    return saved
