"""Free talk that fits the learner: their level, their life, their mistakes and their class."""

import json

from app.storage.tables import CallRow, LearnerRow, ReviewRow
from app.storage.tables.console import ClassRow


async def change(chat, table, **values):
    await chat.services.database.run(lambda s: s.get_one(table, 1).sqlmodel_update(values))


async def placed_at(chat, lesson_id):
    await chat.open("groq")
    await chat.say("goodbye")
    [learner] = await chat.rows(LearnerRow)
    places = {"es": {"lesson_id": lesson_id, "placed_at": lesson_id}}
    await change(chat, LearnerRow, progress=learner.progress | {"places": places})
    await chat.call()


def sent(chat):
    system, *rest = chat.groq.requests[-1]["messages"]
    return system["content"], json.dumps(rest, ensure_ascii=False)


async def test_the_model_is_told_the_level_and_what_is_remembered_but_never_the_name(chat):
    await placed_at(chat, "road-trip")
    await chat.say("let's just chat", "Me llamo Ana y vivo en Tucson.")
    await chat.say("I'm learning for my job as a nurse", "goodbye")
    await chat.call()
    await chat.say("let's just chat")
    system, rest = sent(chat)
    assert "lower intermediate" in system and "beginner" not in system and "Tucson" not in system
    assert all(each in rest for each in ("town: Tucson", "job: nurse", "goal: health care"))
    assert "Ana" not in system + rest
    await chat.say("go back", "no", "let's do a role-play at the zoo")
    assert "zoo" in sent(chat)[1] and "Tucson" not in sent(chat)[1]


async def test_a_role_play_that_is_asked_for_in_free_talk_starts_and_a_story_is_only_talk(chat):
    await chat.talk()
    await chat.say("I have a situation at the zoo")
    assert "a role-play about" not in sent(chat)[1]
    await chat.say("let's do a role-play at the zoo")
    assert "a role-play about: zoo" in sent(chat)[1]


async def test_the_next_conversation_opens_at_once_with_a_question_from_the_last(chat):
    await chat.talk()
    await chat.say("Soy enfermera.")
    chat.groq.queue("You talked about work.\nNEXT | ¿Te gusta tu trabajo en el hospital?")
    assert "hospital" not in await chat.say("goodbye")
    await chat.call()
    asked = len(chat.groq.requests)
    assert (await chat.say("let's just chat")).endswith("¿Te gusta tu trabajo en el hospital?")
    assert len(chat.groq.requests) == asked
    await chat.say("Sí, mucho.")
    assert "¿Te gusta tu trabajo en el hospital?" in sent(chat)[1]


async def test_neither_the_memory_nor_the_prepared_question_reaches_an_unverified_call(chat):
    await chat.talk()
    await chat.say("Soy enfermera.")
    chat.groq.queue("NEXT | ¿Te gusta ser enfermera?")
    await chat.say("goodbye")
    await change(chat, CallRow, status="completed")
    await chat.call(verified=False)
    assert "enfermera" not in await chat.say("let's just chat") + sent(chat)[1]
    await chat.say("Vivo en Tucson.")
    assert "town: Tucson" in sent(chat)[1]


async def test_a_corrected_word_is_asked_for_on_the_next_call_and_costs_no_grade(chat):
    await placed_at(chat, "likes")
    await chat.say("let's just chat", "Quiero comer pan con kiso.")
    chat.groq.queue("Quiero comer pan con kiso. | Quiero comer pan con queso. | Bread and cheese.")
    await chat.say("goodbye")
    assert not await chat.rows(ReviewRow)
    await chat.call()
    for _ in range(6):
        if "tricky when we talked" in await chat.say(chat.reply.awaiting.answers[0]):
            break
    assert "queso" in chat.reply.awaiting.answers[0]


async def test_after_a_translation_only_the_question_is_asked_again(chat):
    await chat.talk()
    chat.groq.queue("¡Qué rico! Yo como pollo. Cuando comes pollo con arroz, ¿qué bebes?")
    await chat.say("Me gusta el pollo.")
    said = await chat.say("how do you say milk?")
    assert said.endswith("Cuando comes pollo con arroz, ¿qué bebes?") and "rico" not in said


async def test_the_prompt_and_the_guard_follow_the_audience_of_the_class(chat):
    await chat.talk()
    chat.groq.default = "¿Prefieres la cerveza o el vino?"
    assert "cerveza" in await chat.say("Me gusta el pollo.")
    await change(chat, ClassRow, audience="children")
    await chat.say("goodbye")
    await chat.call()
    assert "cerveza" not in await chat.say("let's just chat") and "a child" in sent(chat)[0]
