from sqlmodel import col, update

from app.storage.tables import CardRow, ReviewRow, TurnRow
from call_flows.contract.replies import MODEL_ANSWER
from harness.console import Chat

SQUIRREL = "own:noun|la ardilla|squirrel"


async def test_a_teacher_sees_rewords_and_removes_a_word_that_was_asked_for(world, teacher):
    page = f"/admin/learners/{teacher.learner_id}"
    async with Chat(world) as chat:
        await chat.say("what's the word for squirrel?")
        await chat.reach_recall("la ardilla")
        await chat.say("la chipmunka")
        answer = await chat.last_answer()
    assert "Words they asked for" in (text := await teacher.read(page)) and "la ardilla" in text

    await teacher.post(f"/admin/turns/{answer.id}/accept", wording="la chipmunka")
    async with Chat(world) as chat:
        await chat.say("teach me my words")
        await chat.say("la chipmunka")
        assert (await chat.last_answer()).verdict == "right"

    form, word = f"{page}/own-words/remove", {"course_id": "es", "item_id": SQUIRREL}
    await teacher.post(form, **word)
    assert "Words they asked for" not in await teacher.read(page)
    left = [*await world.rows(CardRow), *await world.rows(ReviewRow)]
    assert SQUIRREL not in {row.item_id for row in left}
    for item_id in (SQUIRREL, "hola"):
        assert "no such word" in await teacher.refused(form, **word | {"item_id": item_id})
    async with Chat(world) as chat:
        assert "ardilla" not in chat.heard


async def test_a_transcript_marks_a_models_answer(world, teacher):
    async with Chat(world) as chat:
        await chat.say("hola")
    [sid] = (await world.learner(teacher.learner_id))["calls"]
    assert "model's answer" not in await teacher.read(f"/admin/calls/{sid}")
    mark = update(TurnRow).where(col(TurnRow.speaker) == "tutor").values(move=MODEL_ANSWER)
    await world.services.database.run(lambda session: session.exec(mark))
    text = await teacher.read(f"/admin/calls/{sid}")
    assert text.count("model's answer") == 2 * text.count("Why:") > 0
