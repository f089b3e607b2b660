import re

from hypothesis import given
from hypothesis import strategies as st
from sqlmodel import delete, update

from app.storage.tables import CallRow, Direction, LearnerRow, TurnRow
from app.web.console import search
from harness.console import Chat, days_pass


async def sids(teacher, **filters):
    page = await teacher.client.get("/admin/calls", params=filters)
    assert page.status_code == 200, page.text
    return list(dict.fromkeys(re.findall(r'href="/admin/calls/(\w+)', page.text)))


async def test_search_is_blind_to_accents_and_case_and_follows_the_transcript(
    world, teacher, database_url
):
    async with Chat(world) as chat:
        await chat.say("¿Quién compró PIÑATAS? L'éclair, ещё")
    found = ("quien", "QUIÉN", "compro pinatas", "piñat", "quie\u0301n", "¿quién?", "eclair", "еще")
    not_found = ("quien zanzibar", "pi", 'zz" OR quien*', "NEAR(a, b)", "x:* & !y", "%zz_", "\0zz")
    for words in found:
        assert await sids(teacher, q=words) == [chat.sid], words
    for words in not_found:
        assert await sids(teacher, q=words) == [], words
    assert "<mark>compró</mark>" in (await teacher.client.get("/admin/calls?q=compro")).text

    run = world.services.database.run
    await run(lambda session: session.exec(update(TurnRow).values(text="añejo")))
    assert (await sids(teacher, q="quien"), await sids(teacher, q="anejo")) == ([], [chat.sid])
    await run(lambda session: session.exec(delete(LearnerRow)))
    await teacher.enrol(teacher.class_id)
    async with Chat(world):  # on SQLite, its turns take the erased ones' ids
        assert await sids(teacher, q="anejo") == []


@given(st.text(), st.text())
def test_marking_matches_never_changes_the_text(text, sought):
    assert "".join(piece for piece, _ in search.marked(text, search.words_of(sought))) == text


async def test_calls_are_filtered_by_learner_class_date_direction_and_outcome(
    world, teacher, database_url
):
    second = await teacher.add_class("Second")
    await teacher.enrol(second, "José", "+12025550188")
    async with Chat(world) as first:
        pass
    await days_pass(world, 1.45, teacher)  # late on the 12th in New York, and the 13th in UTC
    async with Chat(world, "+12025550188") as live:
        ours = update(CallRow).filter_by(sid=live.sid).values(direction=Direction.OUTBOUND)
        await world.services.database.run(lambda session: session.exec(ours))
        assert await sids(teacher, class_id="", since="") == [live.sid, first.sid]
        for filters, wanted in (
            ({"learner": "jose"}, live),
            ({"learner": "555-0123"}, first),
            ({"learner_id": teacher.learner_id}, first),
            ({"class_id": second}, live),
            ({"since": "2027-01-12", "until": "2027-01-12"}, live),
            ({"until": "2027-01-11"}, first),
            ({"direction": "outbound"}, live),
            ({"outcome": "In progress"}, live),
            ({"outcome": "Hung up"}, first),
        ):
            assert await sids(teacher, **filters) == [wanted.sid], filters
            assert await sids(teacher, q="transcript", **filters) == [wanted.sid], filters
    for bad in ({"since": "9999-12-31"}, {"page": 0}, {"class_id": 10**30}, {"outcome": "x"}):
        assert (await teacher.client.get("/admin/calls", params=bad)).status_code == 422


async def test_a_transcript_shows_both_sides_with_grades_interruptions_reasons_and_a_summary(
    world, teacher
):
    async with Chat(world) as chat:
        await chat.reach_recall("cero")
        await chat.say("doce")
        unheard = chat.tutor_session.reply.phrases[-1].text
        await chat.tutor_session.cut_short(1)
        await chat.reach_recall("uno")
        await chat.answer()
        assert "data-live" in (await teacher.client.get(f"/admin/calls/{chat.sid}")).text
    page = await teacher.client.get(f"/admin/calls/{chat.sid}")
    assert "data-live" not in page.text and f"{unheard}</del>" in page.text
    text = await teacher.read(f"/admin/calls/{chat.sid}")
    assert re.search("a teacher set the lesson.*doce Expected “cero” wrong.*interrupted", text)
    assert re.search(r"Summary Ana, 11 January 2027, 12:00 \d answers: \d right, 1 wrong", text)
    assert "From memory: uno Missed: cero Copy summary" in text
