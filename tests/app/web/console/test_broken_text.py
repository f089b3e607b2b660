"""Half a character, or a NUL, in any field of any route gets an answer and never a crash."""

import json
import re
import subprocess
from urllib.parse import quote, urlencode

import pytest
from fastapi.routing import iter_route_contexts

from app.storage.tables import LearnerRow
from app.web import site
from harness.calls import NUMBER
from harness.console import Chat, new_teacher
from harness.material import send
from harness.process import DIGAME, environment

HALF = "A\ud83d"
JSON = {"Content-Type": "application/json"}
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
# With these a request gets past its other fields, so that the odd one is used.
GOOD = {
    "name": "Bo",
    "username": "nobody",
    "password": "a long password",
    "phone": "+12025550124",
    "class_id": "1",
    "timezone": "UTC",
    "lesson": "food",
    "text": "Hello.",
    "wording": "nada",
    "callback_time": "18:00",
    "due": "2030-01-01",
    "pasted": "la vaca,cow",
}


def field_names(parameters):
    models = [
        getattr(each.field_info.annotation, "model_fields", [each.name]) for each in parameters
    ]
    return [name for model in models for name in model]


async def test_no_field_of_any_route_can_crash_it(world, teacher, database_url):
    async with Chat(world) as chat:
        await chat.answer()
        await chat.say("how do you say zanzibar?")
    head = await new_teacher(world, "head", admin=True)
    head.client.headers["X-CSRF-Token"] = head.csrf
    sent = 0
    for route in iter_route_contexts(site.build_site(world.worker).routes):
        if not hasattr(route, "dependant") or not route.methods or route.path.endswith("/sound"):
            continue
        method, path = min(route.methods), re.sub(r"{\w+}", "1", route.path_format)
        requests = []
        for name in field_names(route.dependant.query_params):
            requests += [(f"{path}?{name}=A{odd}", {}) for odd in ("%00", "%ED%A0%BD")]
        if "{" in route.path_format:
            requests.append((re.sub(r"{\w+}", quote("A\0"), route.path_format), {}))
        names = field_names(route.dependant.body_params)
        good = {name: GOOD[name] for name in names if name in GOOD}
        for name in names:
            if path.startswith("/admin"):
                for odd in ("A\0", HALF):
                    form = urlencode(good | {name: odd}, errors="surrogatepass")
                    requests.append((path, {"content": form, "headers": FORM}))
                continue
            requests.append((path, {"json": good | {name: "A\0"}}))
            body = json.dumps(good | {name: HALF})
            answer = await head.client.request(method, path, content=body, headers=JSON)
            assert answer.status_code == 422 and f"{name}: it has half of a" in answer.text
        for url, body in requests:
            answer = await head.client.request(method, url, **body)
            assert answer.status_code < 500, (url, body)
            sent += 1
    assert sent > 200


@pytest.mark.parametrize(
    "body",
    [
        json.dumps({"phone": NUMBER, HALF: 1}),
        json.dumps([HALF]),
        '{"phone": NaN}',
        '{"name": ' + "[" * 900 + "]" * 900 + "}",
        b'{"name": "\xed\xa0\xbd"}',
        b'{"name": "\xff"}',
    ],
    ids=["key", "list", "nan", "deep", "bytes of a half", "no UTF-8"],
)
async def test_a_refusal_does_not_choke_on_what_it_refuses(world, body):
    for headers in (JSON, {"Content-Type": "text/plain"}):
        answer = await world.api.post("/api/learners", content=body, headers=headers)
        assert answer.status_code in (400, 422) and answer.json()["detail"]
    assert not await world.rows(LearnerRow)


async def test_a_whole_emoji_is_kept_and_a_file_with_half_of_one_is_refused(world, teacher):
    body = json.dumps({"phone": "+12025550124", "name": "Bo 😀"})
    created = await world.api.post("/api/learners", content=body, headers=JSON)
    assert (await world.learner(created.json()["id"]))["name"] == "Bo 😀"
    roster = f"Name,Phone\n{HALF},+12025550125".encode("utf-16", "surrogatepass")
    assert (await send(teacher, "/admin/roster/previews", roster)).status_code == 422


def test_an_argument_that_is_not_utf8_is_one_line(tmp_path):
    result = subprocess.run(
        [DIGAME, "words", "import", "-", "--lesson", "farm", "--title", b"A\xff"],
        input=b"la vaca,cow",
        env=environment(tmp_path, tmp_path),
        cwd=tmp_path,
        capture_output=True,
    )
    assert result.returncode == 1 and len(result.stderr.splitlines()) == 1, result.stderr
