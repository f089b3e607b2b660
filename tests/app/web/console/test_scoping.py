"""Every route that the site has, whoever added it, is walked as someone with no right to it."""

import re
from datetime import timedelta

from fastapi.routing import iter_route_contexts
from sqlmodel import SQLModel, select

from app.storage.tables import MessageRow
from app.storage.tables.callbacks import CallbackRow, CallResult
from app.web import site
from harness.calls import NUMBER
from harness.console import Chat, days_pass, new_teacher
from harness.material import import_words, preview

# Markup, so that the walk as the rightful teacher also shows that it stays text.
SECRET = "<i>zanzibar"
OPEN_TO_ALL = {"/admin/sign-in", "/admin/setup/{token}", "/api/openapi.json"}
FOR_SCRIPTS = ("/api", "/metrics")
OWNED = {"learner_id", "class_id", "sid", "turn_id", "message_id"}
# Values for path parameters that name nothing of a class's, or something within one of OWNED.
KNOWN = {"note_id": 1, "row_id": 1, "assignment_id": 1}
# Sent to every route, so that it is refused for whose it is and not for a missing field.
FORM = {
    "name": "Intruder",
    "phone": "+12025550199",
    "timezone": "UTC",
    "lesson": "food",
    "due": "2030-01-01",
    "callback_time": "18:00",
    "verdict": "right",
    "wording": "nada",
    "item_id": "own:word|nada|nothing",
    "course_id": "es",
    "text": "Hello.",
}
JSON = {"/api/learners": {"phone": NUMBER, "name": f"{SECRET} learner"}}


def routes(world):
    found = [
        (method, route.path_format)
        for route in iter_route_contexts(site.build_site(world.worker).routes)
        for method in route.methods or ()
        if route.path.startswith(("/admin", *FOR_SCRIPTS)) and route.path not in OPEN_TO_ALL
    ]
    assert len(found) > 35
    return sorted(found, key=lambda route: route[1] == "/admin/sign-out")


async def furnish(world):
    """A class with something of every kind in it, all of it marked with the secret."""
    owner = await new_teacher(world, "owner")
    class_id = await owner.add_class(f"{SECRET} class")
    learner_id = await owner.enrol(class_id, f"{SECRET} learner", lesson="numbers")
    await owner.do(f"/admin/classes/{class_id}/assignments", lesson="numbers", due="2030-01-01")
    for _ in range(3):
        async with Chat(world) as chat:
            await chat.reach_recall()
            await chat.say("doce")
            await chat.say("doce")
        await days_pass(world, 1, owner)
    async with Chat(world) as chat:
        await chat.reach_recall()
        await chat.say(f"{SECRET}", "wrong")
        turn = await chat.last_answer()
        await chat.say("I was right")
        await chat.say(f"how do you say {SECRET}?")
        await chat.say(f"what does {SECRET} mean?")
    first, second = (await world.rows(MessageRow))[-2:]
    await owner.do(f"/admin/messages/{first.id}/answer", text=SECRET, keep="on", question=SECRET)
    await owner.do(f"/admin/turns/{turn.id - 2}/accept", wording=SECRET)
    await days_pass(world, 8, owner)
    now = world.services.now() - timedelta(hours=1)
    callback = {
        "reference": "a",
        "purpose": "review",
        "outcome": CallResult.FAILED,
        "detail": SECRET,
    }
    row = CallbackRow(number_id=1, learner_id=learner_id, day=now.date(), due_at=now, **callback)
    await world.services.database.run(lambda session: session.add(row))
    owner.class_id, words = class_id, "Spanish,English\nla zanzibar,zanzibar learner\n"
    await import_words(owner, words, name="zanzibar")
    await preview(owner, words, name="zanzibar")
    await preview(owner, f"name,phone\n{SECRET} learner,{NUMBER}\n", "/admin/roster/previews")
    await Chat(world).__aenter__()
    ids = {"class_id": class_id, "learner_id": learner_id, "sid": chat.sid}
    return owner, ids | {"turn_id": turn.id, "message_id": second.id}


async def send(client, method, path, ids, query=None, csrf="", **fields):
    unknown = set(re.findall(r"{(\w+)}", path)) - OWNED - set(KNOWN)
    assert not unknown, f"{path}: name its parameters as in OWNED, or add them to KNOWN"
    body = {"data": FORM | ids | fields}
    if path.startswith("/api"):
        body = {"json": JSON.get(path, {"lesson": "food"})}
    draft_id = 3 if "/roster/" in path else 2 if "/previews/" in path else KNOWN["row_id"]
    return await client.request(
        method,
        path.format(**ids, **KNOWN | {"row_id": draft_id}),
        params=query,
        headers={"X-CSRF-Token": csrf},
        **({} if method == "GET" else body),
    )


async def everything(world):
    tables = SQLModel.metadata.sorted_tables
    return await world.services.database.read(
        lambda session: {
            table.name: list(map(repr, session.connection().execute(select(table))))
            for table in tables
        }
    )


async def test_a_teacher_sees_and_changes_only_their_own_classes_on_every_route(world):
    owner, ids = await furnish(world)
    other = await new_teacher(world, "other")
    own_class = await other.add_class("Their own")
    queries = [None, {"q": "zanzibar"}, {"learner": "zanzibar"}, {"q": "0123"}]
    queries += [{name: ids[name]} for name in ("class_id", "learner_id")]

    shown_to_owner = set()
    for method, path in routes(world):
        for query in queries[:2] if method == "GET" else ():
            page = await send(owner.client, method, path, ids, query)
            assert page.status_code < 500, path
            assert SECRET not in page.text or "text/html" not in page.headers["content-type"], path
            assert not re.search(r"<style|<script(?![^>]*src=)|<[^>]* (style|on\w+)=", page.text)
            if "zanzibar learner" in page.text:
                shown_to_owner.add(path)
    lists = ("", "/live", "/calls", "/changes", "/export/transcripts.csv", "/words/{row_id}")
    drafts = ("/words/previews/{row_id}", "/roster/previews/{row_id}")
    assert {f"/admin{path}" for path in lists + drafts} <= shown_to_owner

    before = await everything(world)
    for method, path in routes(world):
        is_owned = any(f"{{{name}}}" in path for name in OWNED)
        for query in queries if method == "GET" and not is_owned else [None]:
            answer = await send(other.client, method, path, ids, query, other.csrf)
            assert answer.status_code < 500, path
            said = re.sub(r'(value|href)="[^"]*"', "", answer.text)  # their own search, given back
            assert "zanzibar" not in said and "555-0123" not in said, (path, query)
            assert ids["sid"] not in answer.text and NUMBER not in answer.text, (path, query)
            if is_owned:
                assert answer.status_code in (403, 404), (method, path, answer.status_code)
        if is_owned and method == "POST":  # nor by naming a class of their own beside it
            mixed = ids | ({} if "{class_id}" in path else {"class_id": own_class})
            answer = await send(other.client, method, path, mixed, csrf=other.csrf)
            assert answer.status_code in (403, 404), path

    after = await everything(world)
    for table in before.keys() - {"teacher", "teacher_session", "worker"}:
        assert set(before[table]) <= set(after[table]), table
    grown = {table for table in before if len(after[table]) > len(before[table])}
    assert grown <= {"class", "change"}


async def test_no_route_answers_without_a_session_or_changes_anything_without_its_csrf_token(
    world, teacher
):
    ids = dict.fromkeys(OWNED, 1) | {"class_id": teacher.class_id}
    before = await everything(world)
    for method, path in routes(world):
        answer = await send(world.http, method, path, ids)
        if path.startswith(FOR_SCRIPTS):
            assert answer.status_code == 401, path
        else:
            assert answer.headers["location"].startswith("/admin/sign-in?"), path
        if method != "GET":
            answer = await send(teacher.client, method, path, ids, csrf="forged")
            assert answer.status_code == 403, path
    from_elsewhere = {"Sec-Fetch-Site": "cross-site", "X-CSRF-Token": teacher.csrf}
    assert (await teacher.client.post("/admin/sign-out", headers=from_elsewhere)).status_code == 403
    assert await everything(world) == before


async def test_a_phone_that_changes_hands_shows_each_teacher_their_own_learners_part(
    world, teacher, database_url
):
    other = await new_teacher(world, "other")
    await world.enrol(name="Zoe", class_id=await other.add_class("Theirs"), join="any-class")
    async with Chat(world) as chat:
        await chat.say("Zoe")
        await chat.say("how do you say zanzibar?")
        await chat.say("this is Ana")
        await chat.say("how do you say timbuktu?")
    for reader, own, not_own in (
        (other, "zanzibar", "timbuktu"),
        (teacher, "timbuktu", "zanzibar"),
    ):
        for path in (f"/admin/calls/{chat.sid}", f"/api/calls/{chat.sid}"):
            page = await reader.read(path)
            assert own in page and not_own not in page
        assert "Nothing matches" not in await reader.read("/admin/calls", q=own)
        assert "Nothing matches" in await reader.read("/admin/calls", q=not_own)


async def test_knowing_a_callers_number_does_not_open_their_history(world, teacher, database_url):
    head = await new_teacher(world, "head", admin=True)
    caller = "+12025550177"
    async with Chat(world, caller) as chat:
        await chat.answer()
    page = f"/admin/learners/{chat.tutor_session.call.learner_id}"
    assert "Caller 2" in await head.read("/admin/learners", class_id=1)
    assert "Caller 2" not in await teacher.read("/admin/learners")

    form = {"class_id": teacher.class_id, "name": "Bo", "phone": caller}
    assert (await teacher.post("/admin/learners", **form)).status_code == 409
    headers = {"X-CSRF-Token": teacher.csrf}
    by_api = await teacher.client.post("/api/learners", json={"phone": caller}, headers=headers)
    assert by_api.status_code == 409
    assert (await teacher.client.get(page)).status_code == 404

    assert await head.do("/admin/learners", **form, join="any-class") == page
    assert "Call with Bo" in await teacher.read(f"/admin/calls/{chat.sid}")

    await head.do(f"/admin/classes/{teacher.class_id}", name="Beginners", teacher_id=head.id)
    assert (await teacher.client.get(page)).status_code == 404
