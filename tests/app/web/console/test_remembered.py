from io import BytesIO
from zipfile import ZipFile

from app.storage.tables import StartOverRow
from harness.console import Chat


async def test_a_teacher_sees_what_is_remembered_and_can_have_it_forgotten(world, teacher):
    page, api = f"/admin/learners/{teacher.learner_id}", f"/api/learners/{teacher.learner_id}"
    async with Chat(world) as call:
        for words in ("I'm learning for my job as a nurse", "start over", "yes"):
            await call.say(words)
    assert "Why they are learning for my job as a nurse Job nurse" in await teacher.read(page)
    assert (await world.learner(teacher.learner_id))["remembered"]["track"] == "health care"
    export = ZipFile(BytesIO((await world.api.get(f"{api}/export")).content))
    assert b"you're a nurse" in export.read("learner.json")

    await teacher.do(f"{page}/forget")
    [set_aside] = await world.rows(StartOverRow)
    assert not any((await world.learner(teacher.learner_id))["remembered"].values())
    assert "nurse" not in str(set_aside.progress)
