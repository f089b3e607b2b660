"""Store a home as this release writes it: `python -m tests.release.make_home`.

It fills `homes/<version>/`, which must hold a `course` folder. Run it once, for a release, and
never for one that is out: later versions have to open what was really written.
"""

import asyncio
import gzip
import json
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from app.engines.loading import load_engines
from app.storage.tables.console import TeacherRow
from app.storage.tables.operations import RecordingRow
from app.web.console import accounts
from harness.calls import World
from harness.console import Chat, new_teacher
from harness.material import import_words
from harness.virtual_time import VirtualTimeLoop

HOMES = Path(__file__).parent / "homes"
TEACHER, PASSWORD, PIN = "head", "a long enough password", "1904"
NOTE = "Bring your workbook on Monday."
PHONES = {
    "lesson": "+12025550121",
    "own course": "+12025550122",
    "word list": "+12025550123",
    "quiz": "+12025550124",
    "scene": "+12025550125",
    "stopped": "+12025550126",
}


async def _teach(world):
    """Gives the answer that each learner was last asked for."""
    teacher = await new_teacher(world, TEACHER, admin=True)
    teacher.class_id = await teacher.add_class("Beginners")
    await import_words(teacher)
    ids = {
        name: await teacher.enrol(teacher.class_id, name.title(), PHONES[name]) for name in PHONES
    }
    daily = {"callback_time": "18:00", "callback_consent": True}
    await world.enrol(PHONES["lesson"], name="Lesson", lesson="numbers", **daily)
    async with world.call(PHONES["lesson"]) as caller:
        await caller.turn("cero")
    openings = {
        "lesson": [],
        "own course": ["switch to Italian"],
        "word list": ["teach me farm animals"],
        "quiz": [*["hola", "gracias", "por favor", "adiós"], "quiz me on greetings"],
        "scene": ["role play the café"],
    }
    left_at = {}
    for name, opening in openings.items():
        async with Chat(world, PHONES[name]) as chat:
            for words in opening:
                await chat.say(words)
            for _ in range({"scene": 1, "quiz": 1, "word list": 2}.get(name, 6)):
                await chat.answer()
            left_at[name] = chat.awaiting.answers[0]
            print(name, "is left at:", chat.heard)
    async with Chat(world, PHONES["stopped"]) as chat:
        await chat.press("0")
        await chat.say("I am changing schools")
        await chat.press("9")
    await teacher.do(f"/admin/learners/{ids['word list']}/notes", text=NOTE)
    await teacher.do(f"/admin/learners/{ids['word list']}/pin", pin=PIN)
    password_hash = await accounts.hash_password(PASSWORD)

    def set_password(session):
        session.get_one(TeacherRow, teacher.id).password_hash = password_hash

    await world.services.database.run(set_password)
    return left_at


async def _as_the_api_tells(world):
    learners = [await world.learner(number) for number in range(1, len(PHONES) + 1)]
    paths = [f"/api/learners/{learner['id']}" for learner in learners]
    paths += [f"/api/calls/{sid}" for learner in learners for sid in learner["calls"]]
    return {path: (await world.api.get(path)).json() for path in paths}


async def _fill(home, stored):
    world = World(home, None)
    await world.start(courses=stored / "course", record_answers=True, render_ahead=False)
    services = world.services
    world.worker.engines = load_engines(world.settings, services.courses, services.health)
    try:
        left_at = await _teach(world)
        [sound] = await world.rows(RecordingRow)
        return {
            "left_at": left_at,
            "recording": {"turn": sound.turn_id, "samples": len(sound.mulaw)},
            "api": await _as_the_api_tells(world),
        }
    finally:
        await world.stop()
        world.worker.engines.close()


def main():
    stored = HOMES / version("digame")
    with (
        tempfile.TemporaryDirectory() as home,
        asyncio.Runner(loop_factory=VirtualTimeLoop) as runner,
    ):
        facts = runner.run(_fill(Path(home), stored))
        with closing(sqlite3.connect(Path(home, "digame.db"))) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (stored / "digame.db.gz").write_bytes(gzip.compress(Path(home, "digame.db").read_bytes()))
    (stored / "facts.json").write_text(json.dumps(facts, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()
