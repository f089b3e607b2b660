"""Two records of one person, made one by a teacher."""

from datetime import UTC, date, datetime, timedelta

from sqlalchemy import func, select
from sqlmodel import SQLModel

from app.outreach import consent
from app.storage.tables import CallRow, CardRow, LearnerRow, NumberRow, ReviewRow
from app.storage.tables.callbacks import CallPlanRow, How
from app.storage.tables.operations import ErasureRow
from harness.calls import NUMBER
from harness.console import Chat, days_pass, new_teacher

OTHER_NUMBER = "+12025550177"
# What a merge leaves behind on purpose: the other record's ways of signing in.
DROPPED = {"phone_session", "sign_in_code"}


async def merge(teacher, kept, other):
    return await teacher.do(f"/admin/learners/{kept}/merge", other_id=other)


async def recall(world, number, word, said=None):
    async with Chat(world, number) as chat:
        await chat.reach_recall(word)
        await chat.say(said or word)


def remember(session, learner_id, subject, words):
    learner, fact = session.get(LearnerRow, learner_id), {"retold": words, "language": "en"}
    profile = {"facts": [fact | {"subject": subject, "words": words}]}
    learner.progress = learner.progress | {"profile": profile}


def add_a_row_to_every_table(session, learner_id):
    """Made from the schema, so that it covers tables that are added later."""
    now = datetime(2027, 1, 1, tzinfo=UTC)
    samples = {int: 7, float: 1, bool: False, datetime: now, date: now.date(), dict: {}, bytes: b""}

    def sample(column):
        if column.name == "learner_id":
            return learner_id
        for key in column.foreign_keys:
            is_learner = key.column.table.name == "learner"
            return learner_id if is_learner else session.scalar(select(func.max(key.column)))
        kind = getattr(column.type, "impl_instance", column.type).python_type
        return samples.get(kind, f"text {learner_id}")

    filled = []
    for table in SQLModel.metadata.sorted_tables:
        for column in table.c:
            refers = any(key.column.table.name == "learner" for key in column.foreign_keys)
            if refers or column.name.endswith("learner_id"):
                needed = [
                    each
                    for each in table.c
                    if each is column or not (each.nullable or each.name == "id")
                ]
                session.exec(table.insert().values({each.name: sample(each) for each in needed}))
                filled.append(column)
    return filled


async def test_a_merge_moves_the_rows_of_every_table_that_refers_to_a_learner(
    world, teacher, database_url
):
    other, run = await teacher.enrol(teacher.class_id, "Anna"), world.services.database.run
    columns = await run(add_a_row_to_every_table, other)
    assert len(columns) > 20

    def counts(session, learner_id):
        return {
            column.table.name: session.scalar(select(func.count()).where(column == learner_id))
            for column in columns
        }

    own, others = await run(counts, teacher.learner_id), await run(counts, other)
    await merge(teacher, teacher.learner_id, other)
    after = await run(counts, teacher.learner_id)

    assert {table for table in after if after[table] < own[table] + others[table]} == DROPPED
    assert not any((await run(counts, other)).values())


async def test_two_histories_become_one_that_the_next_call_goes_on_from(world, teacher):
    copy = await teacher.enrol(teacher.class_id, "Ana Ruiz", OTHER_NUMBER, lesson="numbers")
    await recall(world, NUMBER, "cero")
    await teacher.do("/admin/learners/1/level", lesson="es/family")
    await teacher.do("/admin/learners/1/pin", pin="7391")
    await days_pass(world, 2, teacher)
    await recall(world, OTHER_NUMBER, "cero")
    await world.services.database.run(remember, 1, "job", "nurse")
    await world.services.database.run(remember, copy, "name", "Ana")
    reviews = len(await world.rows(ReviewRow))

    assert "Ana +1 202-555-0123" in await teacher.read(f"/admin/learners/{copy}/merge")
    assert "cannot be undone" in await teacher.read(f"/admin/learners/{copy}/merge", other_id=1)
    page = await teacher.read(await merge(teacher, copy, 1))

    assert "Ana Ruiz +1 202-555-0177" in page and "Spanish: Family" in page
    assert "Reset the PIN" in page
    facts = (await world.rows(LearnerRow))[0].progress["profile"]["facts"]
    assert {fact["words"] for fact in facts} == {"nurse", "Ana"}
    assert [row.id for row in await world.rows(LearnerRow)] == [copy]
    assert [row.learner_id for row in await world.rows(CallRow)] == [copy, copy]
    assert len(await world.rows(ReviewRow)) == reviews
    zero = world.services.default_course.lesson("numbers").items[0].id
    [card] = [row for row in await world.rows(CardRow) if row.item_id == zero]
    assert card.reviews == 2 and card.due > card.last_review + timedelta(days=3)

    await teacher.do(f"/admin/learners/{copy}/erase")
    assert {row.erased_id for row in await world.rows(ErasureRow)} == {1, copy}  # for backups
    assert await world.rows(NumberRow) == []


async def test_a_stop_is_never_lost_and_consent_never_moves_to_another_phone(world, teacher):
    daily = {"callback_time": "18:00", "callback_consent": "on"}
    await teacher.do("/admin/learners/1/daily-call", **daily)
    stopped = await teacher.enrol(teacher.class_id, "Anna", OTHER_NUMBER, **daily)
    await days_pass(world, 1, teacher)
    statement = consent.Statement(world.services.now(), "the phone", How.TEXT)
    await world.services.database.run(consent.stop_by_text, 2, statement)

    await merge(teacher, 1, stopped)
    assert [row.callback_time for row in await world.rows(LearnerRow)] == [None]
    assert [bool(row.stopped_at) for row in await world.rows(NumberRow)] == [False, True]
    assert "no consent" in await teacher.refused("/admin/learners/1/call-now")

    await teacher.do("/admin/learners/1/daily-call", **daily)
    on_the_stopped_phone = await teacher.enrol(teacher.class_id, "Ann", OTHER_NUMBER)
    assert "calls stopped" in await teacher.read(await merge(teacher, on_the_stopped_phone, 1))
    assert not any(map(consent.in_force, await world.rows(NumberRow)))


async def test_on_one_phone_the_daily_call_and_its_pause_go_to_the_kept_learner(world, teacher):
    await teacher.do("/admin/learners/1/daily-call", callback_time="18:00", callback_consent="on")
    await teacher.do("/admin/learners/1/pause")
    await merge(teacher, await teacher.enrol(teacher.class_id, "Anna"), 1)
    assert [row.callback_time for row in await world.rows(LearnerRow)] == ["18:00"]
    assert [(row.paused, row.weekends) for row in await world.rows(CallPlanRow)] == [(True, False)]


async def test_a_merge_is_refused_across_teachers_with_oneself_and_during_a_call(world, teacher):
    other = await new_teacher(world, "other")
    theirs = await other.enrol(await other.add_class("Theirs"), "Anna", OTHER_NUMBER)
    here = "/admin/learners/1/merge"
    for query in ({}, {"q": "Anna"}):
        assert "0177" not in await teacher.read(here, **query)
    assert (await teacher.client.get(here, params={"other_id": theirs})).status_code == 404
    assert (await teacher.post(here, other_id=theirs)).status_code == 404
    assert "two different" in await teacher.refused(here, other_id=1)

    head = await new_teacher(world, "head", admin=True)
    assert "different classes" in await head.read(here, other_id=theirs)
    async with Chat(world) as chat:

        def hold(session):
            session.get(CallRow, chat.id).worker_id = "a worker"

        await world.services.database.run(hold)
        assert "on a call" in await head.refused(here, other_id=theirs)
    await merge(head, 1, theirs)
    assert "No learners yet" in await other.read("/admin/learners")


async def test_a_caller_who_is_merged_into_a_class_goes_on_in_its_course(world):
    head = await new_teacher(world, "head", admin=True)
    english = await head.do("/admin/classes", name="English", course="en")
    enrolled = await head.enrol(int(english.split("/")[-1]))
    async with Chat(world, OTHER_NUMBER) as chat:
        await chat.answer()
    await merge(head, enrolled, chat.tutor_session.call.learner_id)
    [learner] = await world.rows(LearnerRow)
    assert learner.progress["course"] == "en" and "es" in learner.progress["places"]
