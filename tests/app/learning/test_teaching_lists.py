"""What a teacher imports, accepts or keeps reaches their own classes' next calls, and no others."""

from datetime import date, timedelta

from fsrs import Rating

from app.outreach.eligibility import eligibility_of
from app.storage import learners
from app.storage.tables import CardRow, MessageRow, ReviewRow
from app.storage.tables.console import AssignmentRow
from app.storage.tables.word_lists import ImportDraftRow, WordListRow
from call_flows.contract.changes import MessageKind
from curriculum import memory
from harness.calls import NUMBER, World
from harness.console import Chat, days_pass, new_teacher, words_of
from harness.material import FARM, import_words, many_words, preview, send

STRANGER = "+12025550177"


async def assign(teacher, lesson="farm-animals"):
    await teacher.enrol(teacher.class_id, lesson=lesson)


async def cards(world, teacher):
    learner = (await world.api.get(f"/api/learners/{teacher.learner_id}")).json()
    return {card["text"]: card for card in learner["cards"]}


async def first_due(world, teacher):
    services = world.services
    eligibility = await services.database.read(
        eligibility_of, teacher.learner_id, services.settings, services.now()
    )
    return eligibility.first_due


async def test_a_new_list_is_taught_on_the_next_call_and_then_reviewed(
    world, teacher, database_url
):
    async with Chat(world):
        pass  # takes up the lesson that the learner was enrolled with
    await import_words(teacher)
    path = f"/admin/classes/{teacher.class_id}"
    await teacher.do(f"{path}/assignments", lesson="farm-animals", due="2030-01-01")
    async with Chat(world) as chat:
        assert "from your teacher: farm animals" in chat.heard and "la vaca" in chat.heard
        await chat.reach_recall("el caballo")
        await chat.say("el corcel")
        assert (await chat.last_answer()).verdict == "right"
        await chat.say("what does oveja mean?")
        assert "sheep" in chat.heard
    assert (await cards(world, teacher))["la vaca"]["reviews"] == 1
    assert await first_due(world, teacher) <= date(2027, 1, 12)
    assert "Practised: la vaca" in await teacher.read(f"/admin/calls/{chat.sid}")

    await days_pass(world, 1, teacher)
    async with Chat(world) as chat:
        await chat.say("review")
        await chat.reach_recall("la vaca")
        await chat.say("la oveja")
    assert (await cards(world, teacher))["la vaca"]["lapses"] == 1
    for page in (path, f"/admin/learners/{teacher.learner_id}"):
        assert "la vaca" in (words := await teacher.read(page)) and "Farm animals" in words


async def test_importing_again_adds_no_duplicates_and_keeps_progress(world, teacher):
    path = await import_words(teacher, FARM + "el café,coffee\nla baca,cow\n")
    url = f"/api/learners/{teacher.learner_id}/review"
    await world.api.post(url, json={"lesson": "farm-animals"})
    async with Chat(world) as chat:
        await chat.say("review")
        await chat.reach_recall("la vaca")
        await chat.answer()
    before = await cards(world, teacher)

    again = await preview(
        teacher, "la vaca;the cow\nla oveja;sheep\nel pato;duck", name="Farm Animals"
    )
    assert "1 new, 1 corrected, 1 already there" in await teacher.read(again)
    assert await teacher.do(again) == path
    assert (await teacher.post(again)).status_code == 404
    await teacher.do(f"{path}/remove-word", text="la baca")
    await world.api.post(url, json={"lesson": "food"})
    after = await cards(world, teacher)
    assert after["la vaca"] == before["la vaca"] and "la baca" not in after
    assert len(after) == len(await world.rows(CardRow)), "the course's own café is the same card"
    assert "5 words" in await teacher.read(path)


async def test_an_import_is_all_or_nothing(world, teacher):
    path = await preview(teacher, FARM + "el pato,\n")
    assert "Line 5. “el pato” has no meaning" in await teacher.read(path)
    assert "nothing was imported" in await teacher.refused(path)
    assert not await world.rows(WordListRow)
    assert "3 words" in await teacher.read(await teacher.do(path, skip_problems="true"))

    answer = await send(teacher, "/admin/words/previews", b"a" * 6_000_000, name="big")
    assert answer.status_code == 422 and "larger than 5 MB" in words_of(answer)
    assert not await world.rows(ImportDraftRow)


async def test_no_teachers_list_shows_to_another_or_reaches_their_learners(world, teacher):
    other = await new_teacher(world, "other")
    other.class_id = await other.add_class("Theirs")
    await other.enrol(other.class_id, "Bo", STRANGER)
    path = await import_words(teacher, FARM + "marcado,<script>x</script>\n")
    pending = await preview(teacher, FARM)
    for page in (path, pending):
        assert "<script>x" not in (await teacher.client.get(page)).text
        assert (await other.client.get(page)).status_code == 404
    for form in (pending, f"{path}/remove", f"{path}/remove-word"):
        assert (await other.post(form, text="la vaca")).status_code == 404
    for class_id, status in ((teacher.class_id, 404), ("", 422)):
        answer = await send(other, "/admin/words/previews", FARM, name="x", class_id=class_id)
        assert answer.status_code == status
    for page in ("/admin/words", f"/admin/classes/{other.class_id}", "/admin/changes"):
        assert "farm animals" not in (await other.read(page)).lower()
    fields = {"class_id": other.class_id, "name": "Bo", "phone": STRANGER, "lesson": "farm-animals"}
    assert "no lesson" in await other.refused("/admin/learners", **fields)
    async with Chat(world, STRANGER) as chat:
        await chat.say("what does corcel mean?")
        assert "horse" not in chat.heard


async def test_an_administrators_list_reaches_everyone_and_no_teacher_can_change_it(world, teacher):
    admin = await new_teacher(world, "admin", admin=True)
    admin.class_id = ""
    path = await import_words(admin)
    assert "only an administrator" in (await teacher.refused(f"{path}/remove")).lower()
    body = {"phone": STRANGER, "lesson": "farm-animals"}
    assert (await world.api.post("/api/learners", json=body)).status_code == 201
    async with Chat(world, STRANGER) as chat:
        assert chat.awaiting.answers[0] == "la vaca"
    async with Chat(world) as chat:
        await chat.say("teach me farm animals")
        assert chat.awaiting.answers[0] == "la vaca"


async def test_nobody_is_rung_about_words_that_they_can_no_longer_be_asked(
    world, teacher, database_url
):
    path = await import_words(teacher, "la oveja,sheep\nla cabra,goat\n")  # not the course's
    await teacher.do(f"/admin/classes/{teacher.class_id}/taught", lesson="farm-animals")
    learner, elsewhere = f"/admin/learners/{teacher.learner_id}", await teacher.add_class("Next")
    for class_id, is_due in ((elsewhere, False), (teacher.class_id, True)):
        await teacher.do(learner, name="Ana", class_id=class_id, timezone="UTC")
        assert bool(await first_due(world, teacher)) == is_due
    await teacher.do(f"{path}/remove")
    assert not await world.rows(CardRow) and not await world.rows(AssignmentRow)


async def test_accepted_wordings_and_kept_answers_apply_in_their_classes_until_removed(
    world, teacher
):
    questions = ["how do you say zanzibar?", "why do people in Argentina drink mate?"]
    async with Chat(world) as chat:
        word = await chat.reach_recall()
        await chat.say("nadita", "wrong")
        turn = await chat.last_answer()
        await chat.say(questions[0])
    await teacher.do(f"/admin/turns/{turn.id}/accept", wording="nadita")
    [message] = await world.rows(MessageRow)
    for question in questions:
        left = MessageRow(**message.model_dump(exclude={"id"}))
        await world.services.database.run(lambda session, left=left: session.add(left))
        answer = f"/admin/messages/{left.id}/answer"
        await teacher.do(answer, text="Ask in [Zanzíbar].", keep="on", question=question)

    async def effects(number, class_id):
        body = {"phone": number, "lesson": "numbers", "class_id": class_id}
        await world.api.post("/api/learners", json=body)
        async with Chat(world, number) as chat:
            await chat.reach_recall(word)
            await chat.say("nadita")
            found = [(await chat.last_answer()).verdict == "right"]
            for asked in (*questions, "what's the word for zanzibar", "how do I say Zanzibar"):
                await chat.say(asked)
                found.append("Ask in" in chat.heard)
            await chat.say("how do you say timbuktu?")
            assert "Ask in" not in chat.heard
        return found

    assert await effects("+12025550101", teacher.class_id) == [True] * 5
    assert await effects("+12025550102", 1) == [False] * 5
    await teacher.do(f"/admin/classes/{teacher.class_id}/wordings/1/remove")
    assert await effects("+12025550103", teacher.class_id) == [False] + [True] * 4


async def test_words_with_digits_and_words_of_one_meaning_are_never_falsely_blamed(world, teacher):
    await import_words(teacher, "son las 9:00,it is nine\nel pato,duck\nel ánade,duck\n")
    await assign(teacher)
    async with Chat(world) as chat:
        for said in ("son las nueve", "el pato"):
            await chat.say(said)
            assert (await chat.last_answer()).verdict == "right"
        await chat.reach_recall("son las 9:00")
        await chat.answer()
        assert (await chat.last_answer()).verdict == "right"
        await chat.reach_recall("el pato")
        assert "el ánade" in chat.awaiting.answers


async def test_a_list_is_no_rung_of_the_level_test(world, teacher):
    await import_words(teacher)
    async with Chat(world) as chat:
        await chat.say("test my level")
        asked = []
        while chat.awaiting.kind != "choice":
            asked.append(chat.awaiting.answers[0])
            await chat.answer()
        assert len(asked) > 5 and not {"la oveja", "el caballo"} & set(asked)
        assert "farm" not in chat.heard


async def test_five_thousand_words_are_imported_during_a_call_and_taught_by_another_worker(
    world, teacher
):
    other_worker = World(world.home, None)
    await other_worker.start()
    async with Chat(world) as chat:
        await chat.reach_recall()
        await import_words(teacher, many_words(5000), name="big")
        await chat.answer()
        assert (await chat.last_answer()).verdict == "right"
    await assign(teacher, "big")
    async with Chat(other_worker, NUMBER) as chat:
        assert chat.awaiting.answers[0] == "la bababa"
        await chat.say("what does bitota mean?")
        assert "atotibk" in chat.heard
    await other_worker.stop()
    await world.api.post(f"/api/learners/{teacher.learner_id}/review", json={"lesson": "big"})
    assert len(await cards(world, teacher)) > 5000


async def test_a_word_that_is_failed_a_hundred_times_stays_due_and_is_flagged(world, teacher):
    def fail_for_95_days(session):
        [card] = [c for c in learners.cards_of(session, teacher.learner_id) if ":" in c.item_id]
        for days_ago in range(95, 0, -1):
            card = memory.rate(card, Rating.Again, day := date(2027, 1, 11) - timedelta(days_ago))
            word = {"course_id": card.course_id, "item_id": card.item_id}
            session.add(ReviewRow(learner_id=teacher.learner_id, **word, rating=1, day=day))
        learners.save_card(session, teacher.learner_id, card)

    await import_words(teacher, "la oveja,sheep\n")
    await teacher.do(f"/admin/classes/{teacher.class_id}/taught", lesson="farm-animals")
    async with Chat(world) as chat:
        await chat.reach_recall()
        await chat.answer()  # a known word can come between teaching it again and asking for it
    await world.services.database.run(fail_for_95_days)
    for _ in range(5):
        async with Chat(world) as chat:
            await chat.say("review")
            await chat.reach_recall("la oveja")
            await chat.say("doce")
        await days_pass(world, 1)
    card = max(await world.rows(CardRow), key=lambda row: row.lapses)
    assert card.lapses == 100 and (card.due - card.last_review).days == 1
    flags = [row for row in await world.rows(MessageRow) if row.kind == MessageKind.STUBBORN_WORD]
    assert any("“la oveja” (sheep) has been missed on 100 calls" in row.text for row in flags)
    assert "la oveja" in await (await teacher.sign_in()).read("/admin")


async def test_an_imported_word_is_spoken_and_recognised_on_a_real_call(world, teacher, engines):
    world.worker.engines = engines
    await import_words(teacher, "biblioteca,reading room\n")
    await assign(teacher)
    async with world.call() as phone:
        assert await phone.expected() == "biblioteca"
        await phone.turn("biblioteca")
        assert await phone.verdicts() == ["right"]
