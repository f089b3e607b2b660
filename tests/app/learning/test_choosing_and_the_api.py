"""A file that leaves a doubt is settled in the preview, or by the API's options."""

from harness.console import Chat
from harness.material import preview

UDDER = "la teta,udder,ubre (f.)\nel silo,granary,troj"


async def test_a_teacher_picks_the_columns_and_sees_what_will_be_said_and_pass(world, teacher):
    path = await preview(teacher, UDDER)
    assert "Say how to read this file" in await teacher.read(path)
    assert "nothing was imported" in await teacher.refused(path)
    path = await teacher.do(f"{path}/choices", text_column=3, meaning_column=2, separator="comma")
    words = await teacher.read(path)
    assert "la ubre means udder Also passes: ubre" in words and "Me gusta la ubre." in words
    await teacher.do(path)

    await teacher.enrol(teacher.class_id, lesson="farm-animals")
    async with Chat(world) as chat:
        await chat.reach_recall("la ubre")
        await chat.say("el ubre")
        assert (await chat.last_answer()).verdict == "near"
        await chat.reach_recall("troj")
        await chat.say("la troj")
        assert (await chat.last_answer()).verdict == "unheard" and "no article" in chat.heard


async def test_a_rosters_file_is_kept_for_another_choice_until_a_learner_is_erased(world, teacher):
    text = "Inés ~ +12025550177"
    path = await preview(teacher, text, "/admin/roster/previews")
    path = await teacher.do(f"{path}/choices", other_separator="~", name_column=1, phone_column=1)
    assert "Import 1 learner" in await teacher.read(path)
    await world.api.delete(f"/api/learners/{teacher.learner_id}")
    assert "no longer kept" in await teacher.refused(f"{path}/choices")
    await teacher.do(path)


async def test_the_api_imports_a_list_or_says_why_not(world, teacher):
    async def post(text, **options):
        query = {"lesson": "farm", "class_id": teacher.class_id} | options
        return await world.api.post("/api/word-lists", params=query, content=text)

    assert "give text_column and meaning_column" in (await post(UDDER)).json()["detail"]
    columns = {"text_column": 3, "meaning_column": 2}
    refused = await post(f"{UDDER}\nx,I am,tengo ___ años", **columns)
    assert refused.status_code == 422 and refused.json()["problems"][0]["line"] == 3
    results = [(await post(UDDER, dry_run=each, **columns)).json() for each in (True, False, False)]
    assert [(each["imported"], each["summary"][:5]) for each in results] == [
        *((False, "2 new"), (True, "2 new"), (True, "0 new"))
    ]
    assert results[0]["items"][0]["taught"][0]["passes"] == ["la ubre", "ubre"]
    assert (await post(UDDER, class_id=10**7, **columns)).status_code == 404


async def test_the_api_imports_a_roster_and_asks_about_corrections(world, teacher):
    async def post(name, **options):
        path, text = f"/api/classes/{teacher.class_id}/roster", f"Name,Cell\n{name},202 555 0177"
        return (await world.api.post(path, params={"country": "US"} | options, content=text)).json()

    assert (await post("Ines Vaga"))["summary"].startswith("1 new")
    assert "may correct Ines Vaga" in (await post("Ines Vega"))["problems"][0]["message"]
    assert "1 corrected" in (await post("Ines Vega", corrections="apply"))["summary"]
