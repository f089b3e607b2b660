"""What a release has stored opens whole in this version, and its learners go on where they were.

Nothing under `homes/` is ever edited. If a test here fails, the product needs a migration.
"""

import gzip
import io
import json
import re

import pytest
import soundfile
from typer.testing import CliRunner

from app.cli import cli
from harness.calls import World
from harness.console import Chat, words_of
from tests.release.make_home import HOMES, NOTE, PASSWORD, PHONES, PIN, TEACHER


@pytest.fixture(params=sorted(HOMES.iterdir()), ids=lambda folder: folder.name)
def stored(request):
    return request.param


@pytest.fixture
def facts(stored):
    return json.loads((stored / "facts.json").read_bytes())


@pytest.fixture
def upgraded(runner, tmp_path, stored):
    """The service on that home, an hour after its last call."""
    (tmp_path / "digame.db").write_bytes(gzip.decompress((stored / "digame.db.gz").read_bytes()))
    world = World(tmp_path, None)
    world.epoch = world.epoch.replace(hour=world.epoch.hour + 1)
    runner.run(world.start(courses=stored / "course"))
    yield world
    runner.run(world.stop())


def without_additions(now, then):
    """A later version may say more, and never less or otherwise."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(now[key], then[key]) for key in now.keys() & then.keys()}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


async def test_every_learner_card_and_call_reads_as_it_did(upgraded, facts):
    assert len(facts["api"]) > 2 * len(PHONES)
    for path, then in facts["api"].items():
        assert without_additions((await upgraded.api.get(path)).json(), then) == then, path


async def test_the_teacher_signs_in_and_finds_the_class_its_list_and_a_recording(upgraded, facts):
    browser = upgraded.http
    csrf = re.search(r'name="csrf" value="(\w+)"', (await browser.get("/admin/sign-in")).text)[1]
    given = {"username": TEACHER, "password": PASSWORD, "csrf": csrf}
    assert (await browser.post("/admin/sign-in", data=given)).status_code == 303
    for path, words in [
        ("/admin", "I am changing schools"),
        ("/admin/classes", "Beginners"),
        ("/admin/words/1", "el caballo / el corcel"),
        ("/admin/calls?q=cero", "Lesson"),
        *((f"/admin/learners/{n}", name.title()) for n, name in enumerate(PHONES, 1)),
    ]:
        page = await browser.get(path)
        assert page.is_success and words in words_of(page), path
    played = await browser.get(f"/admin/turns/{facts['recording']['turn']}/audio")
    samples, _ = soundfile.read(io.BytesIO(played.content))
    assert len(samples) == facts["recording"]["samples"] and abs(samples).max() > 0.05


async def test_a_half_done_lesson_goes_on_by_phone(upgraded, facts, engines):
    upgraded.worker.engines = engines
    async with upgraded.call(PHONES["lesson"]) as caller:
        assert "Welcome back" in (await caller.turns("tutor"))[0]["text"]
        assert await caller.expected() == facts["left_at"]["lesson"]
        await caller.turn(facts["left_at"]["lesson"])
        assert await caller.verdicts() == ["right"]


async def test_every_other_mode_goes_on_with_its_pin_note_and_own_wording(upgraded, facts):
    greetings = {}
    for name in ("own course", "word list", "quiz", "scene"):
        async with Chat(upgraded, PHONES[name]) as chat:
            if name == "word list":
                assert chat.awaiting.secret
                for digit in PIN:
                    await chat.press(digit)
            greetings[name] = chat.heard
            assert chat.awaiting.answers[0] == facts["left_at"][name], name
            await chat.answer()
            assert (await chat.last_answer()).verdict == "right", name
    assert "Back in the garden" in greetings["own course"] and NOTE in greetings["word list"]


async def test_consent_and_a_request_not_to_be_rung_still_hold(upgraded):
    assert (await upgraded.learner(1))["callback_consent"]
    again = {"phone": PHONES["stopped"], "callback_time": "18:00", "callback_consent": True}
    await upgraded.api.post("/api/learners", json=again | {"name": "Stopped"})
    assert not (await upgraded.learner(len(PHONES)))["callback_consent"]


def test_the_teachers_own_course_is_still_valid(stored):
    checked = CliRunner().invoke(cli, ["course", "check", str(stored / "course"), "--no-audio"])
    assert checked.exit_code == 0 and "valid: 1 lesson, 4 items, 1 note, 1 scene" in checked.stdout
