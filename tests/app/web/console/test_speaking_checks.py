import json
from io import BytesIO
from random import Random
from zipfile import ZipFile

from app.storage.tables.features import SpeakingCheckRow
from benchmarks.speaking_check.learners import Speaker
from call_flows.contract.replies import AwaitingKind
from harness.console import Chat


async def take_check(world, level):
    who, course = Speaker(level, recall=1), world.services.courses["es"]
    async with Chat(world) as call:
        await call.say("speaking check")
        while call.awaiting.kind is not AwaitingKind.CHOICE:
            await call.say(who.answer(course, call.awaiting, Random(0)).text)


async def test_a_teacher_sees_what_is_new_and_the_results_go_with_the_learner(world, teacher):
    page, api = f"/admin/learners/{teacher.learner_id}", f"/api/learners/{teacher.learner_id}"
    assert "No speaking check yet" in await teacher.read(page)

    await take_check(world, 5)
    await take_check(world, 20)

    second, first = (await world.learner(teacher.learner_id))["checks"]
    assert first["lessons_gained"] is None
    assert second["lessons_gained"] == second["lessons_known"] - first["lessons_known"] > 5
    assert second["new"] and first["can"] + second["new"] == second["can"]
    assert f"check before {second['new'][-1]}".lower() in (await teacher.read(page)).lower()
    export = ZipFile(BytesIO((await world.api.get(f"{api}/export")).content))
    assert len(json.loads(export.read("learner.json"))["speaking_check"]) == 2
    (await world.api.delete(api)).raise_for_status()
    assert await world.rows(SpeakingCheckRow) == []
