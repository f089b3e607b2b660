"""A roster that is imported again with its mistakes put right."""

import re

from app.storage.tables import LearnerRow, NumberRow
from harness.console import Chat, new_teacher
from harness.material import preview

ROSTERS = "/admin/roster/previews"
RIGHT = {"Ana": 23, "Kofi Boateng": 31, "Wei Zhang": 32, "Olga Petrova": 33, "Tariq Aziz": 34}


async def offer(teacher, roster):
    """The preview's path, and whether each correction that it offers is ticked."""
    rows = "".join(f"{name},+120255501{digits}\n" for name, digits in roster.items())
    path = await preview(teacher, f"Name,Phone\n{rows}", ROSTERS)
    boxes = re.findall(
        r'name="corrects" value="(.*?)"( checked)?', (await teacher.client.get(path)).text
    )
    return path, {value: bool(ticked) for value, ticked in boxes}


async def class_list(world):
    numbers = {row.id: int(row.address[-2:]) for row in await world.rows(NumberRow)}
    return {row.name: numbers[row.number_id] for row in await world.rows(LearnerRow)}


async def test_a_corrected_roster_makes_no_copies_and_the_next_call_finds_the_same_learner(
    world, teacher, database_url
):
    wrong = {"Jose Nunes": 41, "Lucy Hall": 42, "Pat Doyle": 43, "Sam Reed": 44}
    await teacher.do((await offer(teacher, RIGHT | wrong))[0])
    async with Chat(world, "+12025550141") as chat:
        await chat.answer()
    ids = [row.id for row in await world.rows(LearnerRow)]

    mended = RIGHT | {"José Núñez": 41, "Lucy Hall": 99, "Pat Doyle": 44, "Sam Reed": 43}
    path, boxes = await offer(teacher, mended)
    assert list(boxes.values()) == [True] * 4
    assert "0 new, 0 moved here, 5 already there, 4 corrected" in await teacher.read(path)
    await teacher.do(path, corrects=list(boxes))

    assert await class_list(world) == mended
    assert sorted(row.id for row in await world.rows(LearnerRow)) == sorted(ids)
    async with Chat(world, "+12025550141") as chat:
        assert "Welcome back" in chat.heard


async def test_a_sibling_or_a_namesake_is_only_offered_and_unticked_is_new(world, teacher):
    await teacher.do((await offer(teacher, RIGHT))[0])
    late = {"Ama Boateng": 31, "Wei Chang": 77, "Olga Petrova": 33, "Hugo Lind": 79}
    path, boxes = await offer(teacher, late)
    assert list(boxes.values()) == [False, False]
    await teacher.do(path)
    assert len(await world.rows(LearnerRow)) == len(RIGHT) + 3


async def test_no_row_that_may_be_a_twin_is_ticked(world, teacher):
    first = {"Daria Ruiz": 41, "Zhang Wei": 42, "Maria Sol": 43}
    await teacher.do((await offer(teacher, RIGHT | first))[0])
    twins = {"Dario Ruiz": 41, "Zhang Wen": 42, "Maria Sol Paz": 43, "Maria Sol Luz": 43}
    for roster in (twins, RIGHT | twins):
        assert list((await offer(teacher, roster))[1].values()) == [False] * 3
    assert not (await offer(teacher, {"Dario Ruiz": 41, "Daria Ruiz": 41}))[1]


async def test_a_correction_reaches_no_learner_or_number_of_another_class(world, teacher):
    other = await new_teacher(world, "other")
    theirs = await other.enrol(await other.add_class("Theirs"), "Zoe", "+12025550124")
    path, boxes = await offer(teacher, {"Zoe": 88})
    assert not boxes
    await teacher.refused(path, corrects=f"2:{theirs}")
    path, _ = await offer(teacher, {"Ana": 24})
    await teacher.refused(path, corrects="2:1", join="any-class")
    assert await class_list(world) == {"Ana": 23, "Zoe": 24}
