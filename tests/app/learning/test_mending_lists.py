"""Lists that are edited, added to, or named like another."""

from app.storage.tables import CardRow, ReviewRow
from app.storage.tables.word_lists import WordListRow
from harness.console import Chat, days_pass, new_teacher
from harness.material import FARM, import_words, preview

NUMBERS = "Spanish,English\ncero,zero\nuno,one\ndos,two\ntres,three\n"


async def finish_the_lesson(world):
    """Returns the words that were taught."""
    taught = []
    async with Chat(world) as chat:
        for _ in range(40):
            if "the end of" in chat.heard:
                return taught
            taught += [chat.awaiting.answers[0]] * (chat.awaiting.kind == "repeat")
            await chat.answer()
    raise AssertionError(chat.heard)


async def assigned(teacher, words):
    path = await import_words(teacher, words)
    await teacher.do("/admin/learners/1/level", lesson="es/greetings")
    here = f"/admin/classes/{teacher.class_id}/assignments"
    await teacher.do(here, lesson="farm-animals", due="2027-01-12")
    return path


async def test_an_assignment_waits_for_its_new_words_even_those_added_after_its_date(
    world, teacher
):
    await assigned(teacher, NUMBERS)
    status = f"/admin/classes/{teacher.class_id}/assignments/1"
    await finish_the_lesson(world)
    assert "Ana done 4 of 4" in await teacher.read(status)

    await days_pass(world, 20, teacher)
    await import_words(teacher, "Spanish,English\nla alpaca,alpaca\n")
    assert "Ana late 4 of 5 1 not yet taught" in await teacher.read(status)
    assert "la alpaca" in await finish_the_lesson(world)
    assert "Ana done 5 of 5" in await teacher.read(status)


async def test_an_edited_word_keeps_its_place_and_its_progress(world, teacher, database_url):
    path = await assigned(teacher, "Spanish,English\nla alpaka,alpaca\nuno,one\nel yak,yak\n")
    await finish_the_lesson(world)

    async def progress():
        cards = (await world.learner(1))["cards"]
        return {card["text"]: (card["reviews"], card["due"]) for card in cards}

    before, edit = await progress(), f"{path}/edit-word"
    assert "already" in await teacher.refused(edit, was="uno", text="El yak", meaning="yak")
    assert "no meaning" in await teacher.refused(edit, was="uno", text="uno", meaning=" ")
    other = await new_teacher(world, "other")
    assert (await other.post(edit, was="uno", text="dos", meaning="two")).status_code == 404
    await teacher.do(edit, was="la alpaka", text="la alpaca", meaning="the alpaca")
    await teacher.do(edit, was="uno", text="el uno", meaning="the number one")  # the course's own

    after = await progress()
    assert after["la alpaca"] == before["la alpaka"] and before["la alpaka"][0] > 0
    assert after["el uno"] == after["uno"] == before["uno"] and "la alpaka" not in after
    cards = {card.item_id for card in await world.rows(CardRow) if card.reviews}
    assert {review.item_id for review in await world.rows(ReviewRow)} == cards
    page = await teacher.read(path)
    assert page.index("la alpaca") < page.index("el uno") < page.index("el yak")


async def test_a_call_leaves_no_card_for_a_word_that_was_edited_or_removed_during_it(
    world, teacher, database_url
):
    words = "Spanish,English\nla alpaka,alpaca\nel yak,yak\nla iguana,iguana\nel tapir,tapir\n"
    path, taught = await assigned(teacher, words), set()
    async with Chat(world) as chat:
        await chat.answer()
        await teacher.do(f"{path}/edit-word", was="la alpaka", text="la alpaca", meaning="alpaca")
        await teacher.do(f"{path}/edit-word", was="el tapir", text="el puma", meaning="puma")
        await teacher.do(f"{path}/remove-word", text="la iguana")
        for _ in range(40):
            if "the end of" not in chat.heard:
                taught.add(chat.awaiting.answers[0])
                await chat.answer()
    assert {"la iguana", "el tapir"} <= taught
    assert len([row for row in await world.rows(CardRow) if row.item_id.startswith("list:")]) == 2


async def test_lists_with_like_names_stay_apart_and_the_same_name_says_that_it_adds(world, teacher):
    head = await new_teacher(world, "head", admin=True)
    head.class_id = ""
    names = ("Unit 1.1", "Unit 1-1", "unit 1 1!")
    previews = [
        await preview(teacher, f"Spanish,English\nla {n}aca,cow\n", name=name)
        for n, name in zip("vbm", names, strict=True)
    ]
    for path in previews:
        await teacher.do(path)
    await import_words(head, name="Unit 1.1")
    rows = await world.rows(WordListRow)
    assert [row.title for row in rows] == [*names, "Unit 1.1"]
    assert len({row.lesson_id for row in rows}) == 4

    again = await preview(teacher, FARM, name="UNIT 1-1")
    assert "adds to the list that has this name" in await teacher.read(again)
    await teacher.do(again)
    assert [row.size for row in await world.rows(WordListRow)] == [1, 4, 1, 3]
