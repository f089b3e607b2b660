"""What a teacher is shown of what learners can say, on pages, in reports and as CSV."""

import csv
import io
import re

from app.storage.tables import CardRow, MessageRow
from app.storage.tables.callbacks import CallbackRow, CallResult
from app.storage.tables.console import NoteRow
from harness.console import Chat, days_pass, new_teacher

HERE = "/admin/learners/1"


async def download(teacher, name, **query):
    answer = await teacher.client.get(f"/admin/export/{name}.csv", params=query)
    return list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))


async def practise(world, turns=22):
    """A call on which "no" always comes after its verb. Returns the sentences said from memory."""
    said = []
    async with Chat(world) as chat:
        for _ in range(turns):
            if not (chat.awaiting and chat.awaiting.answers):
                break
            answer = chat.awaiting.answers[0]
            is_first_try = chat.awaiting.kind == "recall" and "before" not in chat.heard
            faulty = re.sub(r"\bno (quiero|puedo|necesito) ", r"\1 no ", answer.lower())
            if is_first_try and faulty != answer.lower():
                answer = faulty
            elif chat.awaiting.kind != "repeat":
                said.append(answer)
            await chat.say(answer)
    return said


def part(page, start, end):
    return page[page.index(start) : page.index(end, page.index(start))]


async def test_the_pages_the_reports_and_the_csv_tell_the_same_story(world, teacher, database_url):
    class_ = f"/admin/classes/{teacher.class_id}"
    await teacher.enrol(teacher.class_id, "Bo", "+12025550177")
    await teacher.do(f"{HERE}/level", lesson="es/greetings")
    said = []
    for _ in range(3):
        said += await practise(world)
        await days_pass(world, 2, teacher)
    await teacher.do(f"{class_}/assignments", lesson="days", due="2027-01-17")

    page = await teacher.read(HERE)
    assert "Say what you want" in part(page, "What they can say", "Best sentences")
    best = re.findall(r"<q[^>]*>(.*?)</q></p>\s*<p", (await teacher.client.get(HERE)).text)
    assert best and set(best) <= set(said) and not any("quiero no" in each for each in best)
    assert re.search(r"keep missing 1 .* saying no \(pattern\) .* missed [23] of", page)
    assert re.search(r"teach again \d Saying no .* Ana 1 of 1 unsure", await teacher.read(class_))

    ana, bo = await download(teacher, "learners")
    figures = (
        f"Words known {ana['Words known']} Recall after a delay {ana['Recall after a delay (%)']}% "
        f"Minutes, last 7 days {ana['Minutes in the last 7 days']} "
        f"Words due now {ana['Words due now']}"
    )
    assert figures in page and (ana["Calls"], bo["Calls"], ana["Assignments"]) == ("3", "0", "1")
    cards = await world.rows(CardRow)
    words = [card for card in cards if not card.item_id.startswith("pattern:")]
    assert int(ana["Words met"]) == len(words) < len(cards)
    assert f"{len(words)} {ana['Words due now']} – Beg" in await teacher.read("/admin/learners")
    rows = await download(teacher, "progress", learner_id=1)
    known = [row for row in rows if (row["Kind"], row["Known"]) == ("word", "yes")]
    assert len(known) == int(ana["Words known"]) > 0
    assert [row["Status"] for row in await download(teacher, "assignments")] == ["not begun"] * 2

    report = await teacher.read(f"{HERE}/report")
    assert f"Words known (+{len(known)}) {len(known)}" in report and "Calls, on 3 days 3" in report
    assert "saying no (pattern)" in report and "Days" in report
    first_day = await teacher.read(f"{HERE}/report", since="2027-01-11", until="2027-01-11")
    assert "Words known (+0) 0" in first_day and "Calls, on 1 day 1" in first_day
    assert "No kind of sentence yet" in first_day and "None was due" in first_day
    quiet = await teacher.read(f"{HERE}/report", since="2027-01-16")
    assert f"Words known (+0) {len(known)}" in quiet and "No sentence of their own" in quiet
    assert "Learners who called 1 of 2" in await teacher.read(f"{class_}/report")
    backwards = {"since": "2027-02-01", "until": "2027-01-01"}
    assert (await teacher.client.get(f"{class_}/report", params=backwards)).status_code == 422


async def test_a_question_that_several_asked_is_one_row_and_is_answered_once(world, teacher):
    other = await new_teacher(world, "other")
    bo = await teacher.enrol(teacher.class_id, "Bo", "+12025550177")
    zoe = await other.enrol(await other.add_class("Theirs"), "Zoe", "+12025550188")
    cy = await teacher.enrol(teacher.class_id, "Cy", "+12025550199")

    async def ask(learner_id, text):
        row = MessageRow(learner_id=learner_id, at=world.services.now(), kind="question", text=text)
        await world.services.database.run(lambda session: session.add(row))

    for who, text in [(1, "Is there a test?"), (zoe, "Is there a test?"), (1, "is there a test")]:
        await ask(who, text)
    await ask(bo, "Is there a test ?")
    await ask(bo, "Is there a trip?")
    page = await teacher.read("/admin")
    assert "could not answer 2" in page and "asked 3 times" in page and "Send to all 2" in page

    await ask(cy, "Is there a test?")  # after the page was drawn
    await teacher.do("/admin/messages/1/answer", text="On Friday.", up_to=4)
    assert sorted(note.learner_id for note in await world.rows(NoteRow)) == [1, bo]
    assert sorted(row.id for row in await world.rows(MessageRow) if not row.handled_at) == [2, 5, 6]


async def test_a_teacher_is_never_shown_the_name_of_a_setting(world, teacher):
    now, detail = world.services.now(), "HTTP 401; check TWILIO_AUTH_TOKEN and DIGAME_MAX_CALLS"
    whose = {"number_id": 1, "learner_id": 1, "reference": "a", "purpose": "review"}
    row = CallbackRow(**whose, day=now.date(), due_at=now, outcome=CallResult.FAILED, detail=detail)
    await world.services.database.run(lambda session: session.add(row))
    await teacher.do(f"{HERE}/daily-call", callback_time="18:00", callback_consent="on")

    shown = [await teacher.read(HERE), await teacher.read("/admin")]
    shown.append(await teacher.refused(f"{HERE}/call-now"))
    assert "will not ring them: the service cannot call out until its telephone" in shown[0]
    assert not re.search("TWILIO_|DIGAME_", " ".join(shown))
