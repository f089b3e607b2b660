"""An erased learner stays nowhere: not in others' rows, older copies or a restored backup."""

import asyncio
import os
from contextlib import closing

import pytest
from sqlmodel import select

from app.core.settings import Settings
from app.privacy.backups import back_up, restore
from app.privacy.mentions import Name
from app.storage.tables import CardRow, LearnerRow, MessageRow, NumberRow
from app.storage.tables.console import KeptAnswerRow
from app.storage.tables.word_lists import ImportDraftRow
from harness.calls import NUMBER
from harness.console import Chat, new_teacher
from harness.postgres import open_database
from tests.app.privacy.test_personal_data import everything, leave_message

ELSEWHERE = "+12025550124"


def found_in(folder, *words):
    """Each word that any byte of the folder still holds, with the file."""
    files = [path for path in folder.rglob("*") if path.is_file()]
    return [(w, f.name) for f in files for w in words if w.encode() in f.read_bytes().lower()]


async def erase(world, learner_id):
    assert (await world.api.delete(f"/api/learners/{learner_id}")).status_code == 204


async def housemate(world, name):
    return await world.enrol(name=name, join="same-class")


async def test_no_byte_of_the_home_keeps_their_name_or_words(office, database_url):
    await office.start(DATABASE_URL=database_url)
    admin = await new_teacher(office, admin=True)
    erased_id = await office.enrol(name="Zebulona Quaxley")
    async with Chat(office) as chat:
        await chat.answer()
        await chat.say("How do you say xylophone?")
        await chat.say("How do you say Zebulona's penguins?")
        await chat.say("How do you say my penguins?")
        await chat.say("I'm Zebulona, please stop calling me")
    own, named, reworded = (await office.rows(MessageRow))[:3]
    for message, question, text in [
        (own, own.text, "A marimba is [la marimba]."),
        (named, "How do you say Zebulona's pets?", "Use [las mascotas]."),
        (reworded, "How do you say birds?", "They are [las aves], Zebulona."),
    ]:
        await admin.do(
            f"/admin/messages/{message.id}/answer", question=question, text=text, keep=True
        )
    await admin.do("/admin/roster/previews", class_id=1, pasted=f"Zebulona Quaxley,{NUMBER}")
    await office.enrol(ELSEWHERE, name="Cy")
    async with Chat(office, ELSEWHERE) as chat:
        await chat.say("How do you say birds?")
        assert "las aves, Zebulona" in chat.heard

    kept_id = await housemate(office, "Ben Quaxley")
    async with Chat(office) as chat:
        assert "Zebulona" in chat.heard  # who is calling?
        await chat.say("Ben")
        await chat.answer()
        await leave_message(chat, "zebulóna took my book")
        await chat.say("this is someone else")
        assert "Zebulona" in chat.heard
        await chat.tutor_session.cut_short(0)
    assert await office.rows(ImportDraftRow)

    await erase(office, erased_id)

    words = ("zebul", "xylophone", "penguins")
    left = str(await everything(office)).lower()
    assert [word for word in words if word in left] == found_in(office.home, *words) == []
    assert "Ben Quaxley" in await admin.read(f"/admin/learners/{kept_id}")
    assert "(erased) took my book" in [row.text for row in await office.rows(MessageRow)]
    assert kept_id in {card.learner_id for card in await office.rows(CardRow)}
    assert len(await office.rows(KeptAnswerRow)) == 3
    assert [number.address for number in await office.rows(NumberRow) if number.stopped_at] == [
        NUMBER
    ]
    async with Chat(office, ELSEWHERE) as chat:
        await chat.say("How do you say birds?")
        assert "las aves" in chat.heard


async def test_a_repeated_delete_does_not_erase_the_next_learner(office):
    await erase(office, erased_id := await office.enrol(name="Ana"))
    await office.enrol(name="Ben")
    assert (await office.api.delete(f"/api/learners/{erased_id}")).status_code == 404
    assert len(await office.rows(LearnerRow)) == 1


async def test_a_number_that_they_had_before_goes_too(office):
    learner_id = await office.enrol(name="Ana")
    async with Chat(office) as chat:
        await chat.answer()
    admin = await new_teacher(office, admin=True)
    await admin.do(f"/admin/learners/{learner_id}/number", phone=ELSEWHERE)
    await erase(office, learner_id)
    assert found_in(office.home, NUMBER, ELSEWHERE) == []


@pytest.mark.parametrize(
    ("name", "text", "hidden"),
    [
        ("José", "JOSE's turn, not Josefa's", "(erased)'s turn, not Josefa's"),
        ("Ana de la Cruz", "Ana de la Cruz: la cruz de Ana", "(erased): la cruz de (erased)"),
        (
            "Rosa Vega",
            "Is that Rosa or Ben Vega? Say rosa.",
            "Is that (erased) or Ben Vega? Say rosa.",
        ),
        ("राम", "Is that राम?", "Is that (erased)?"),
        (None, "Nobody.", "Nobody."),
    ],
)
def test_a_name_is_hidden_and_the_words_around_it_are_not(name, text, hidden):
    assert Name(name, ["Ben Vega"]).hide(text, any_case=False) == hidden


async def test_no_restore_brings_them_back_and_no_replaced_copy_keeps_them(
    office, database_url, tmp_path_factory
):
    def names_and_consent():
        with closing(open_database(office.home, database_url)) as database:
            query = select(LearnerRow.name, NumberRow.consented_at).outerjoin_from(
                NumberRow, LearnerRow
            )
            return asyncio.run(database.read(lambda session: session.exec(query).all()))

    def restored(file):
        restore(settings, file, force=True)
        return names_and_consent()

    await office.start(DATABASE_URL=database_url)
    settings = Settings(_env_file=None, home=office.home, DATABASE_URL=database_url)
    monday = tmp_path_factory.mktemp("backups") / "monday.db"
    erased_id = await office.enrol(name="Zebulona", callback_time="18:00", callback_consent=True)
    await housemate(office, "Ben")
    await office.enrol(ELSEWHERE, name="Cy")
    async with Chat(office, ELSEWHERE):
        back_up(settings, monday, force=False)
    await office.stop()
    await asyncio.to_thread(restored, monday)
    assert found_in(office.home, "zebulona")

    await office.start(DATABASE_URL=database_url)
    await erase(office, erased_id)
    assert found_in(office.home, "zebulona") == []
    await office.stop()
    for file in (monday, monday, min(office.home.glob("replaced-*.db"))):
        assert sorted(await asyncio.to_thread(restored, file)) == [("Ben", None), ("Cy", None)]
        assert found_in(office.home, "zebulona") == []
    await office.start(DATABASE_URL=database_url)


async def test_a_stop_and_an_erasure_are_on_the_disk_before_they_are_confirmed(office, monkeypatch):
    synced = []
    learner_id = await office.enrol(name="Ana")
    async with Chat(office) as chat:
        await chat.answer()
        monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_ino))
        await chat.answer()
        assert synced == []
        await chat.press("9")
        assert (office.home / "digame.db-wal").stat().st_ino in synced
    synced.clear()
    await erase(office, learner_id)
    assert (office.home / "digame.db-wal").stat().st_ino in synced
