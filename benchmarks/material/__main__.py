"""How much a teacher's import holds up the calls beside it, and how soon its words are taught.

    python -m benchmarks.material [--words 5000] [--learners 2000]

The service's own pages are used, in this process and without engines. Meanwhile a typed call takes
a turn every 100 ms, and a timer notes how late the event loop runs.
"""

import asyncio
import gc
import secrets
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from itertools import islice, product
from pathlib import Path

import httpx
import typer
from sqlmodel import Session

from app.call.worker import Worker
from app.core.settings import Settings
from app.learning.scope import Scope
from app.services import Services
from app.session.tutor_session import TutorSession
from app.storage import calls
from app.web.console import accounts, identity
from app.web.site import build_site
from call_flows.contract.events import Pressed
from call_flows.tutor import warm_up

_FRAME_S = 0.02


async def _call(services: Services) -> TutorSession:
    call_id = await services.database.run(
        calls.begin_chat, secrets.token_hex(), "chat:a", services.now()
    )
    return await TutorSession.open(services, call_id)


async def _beside_a_call(
    services: Services, name: str, work: Callable[[], Awaitable[object]]
) -> None:
    tutor_session, late_s, turns_s = await _call(services), [0.0], [0.0]

    async def repeat(
        step: Callable[[], Awaitable[object]], took_s: list[float], rest_s: float
    ) -> None:
        while not task.done():
            began = time.perf_counter()
            await step()
            took_s.append(time.perf_counter() - began)
            await asyncio.sleep(rest_s)

    began, task = time.perf_counter(), asyncio.ensure_future(work())
    await asyncio.gather(
        task,
        repeat(lambda: asyncio.sleep(_FRAME_S), late_s, 0),
        repeat(lambda: tutor_session.respond(Pressed("1")), turns_s, 0.1),
    )
    print(
        f"{name}: {time.perf_counter() - began:.2f} s; slowest turn {1000 * max(turns_s):.0f} ms; "
        f"loop at most {1000 * (max(late_s) - _FRAME_S):.0f} ms late"
    )


async def _measure(services: Services, words: int, learners: int) -> None:
    def sign_in(session: Session) -> str:
        teacher = accounts.add_teacher(
            session, Scope("a benchmark", services.now()), "a", "", "UTC"
        )
        teacher.is_admin = True
        return accounts.begin_session(session, teacher.id, services.now())

    token = await services.database.run(sign_in)
    client = httpx.AsyncClient(
        transport=httpx.ASGITransport(build_site(Worker(services))),
        base_url="http://127.0.0.1",
        cookies={identity.SESSION_COOKIE: token},
        headers={"X-CSRF-Token": identity.csrf_token(token)},
    )

    async def upload(kind: str, rows: list[str]) -> None:
        file, fields = ("a.csv", "\n".join(rows)), {"name": "list", "class_id": "1"}
        draft = await client.post(f"/admin/{kind}/previews", data=fields, files={"file": file})
        approval = await client.post(draft.headers["location"], data={"skip_problems": "false"})
        assert approval.status_code == 303, approval.text

    syllables = ["".join(pair) for pair in product("bdflmnprst", "aeio")]
    made_up = ("".join(each) for each in islice(product(syllables, repeat=3), words))
    word_list = ["Spanish,English", *(f"la {word},{word[::-1]}" for word in made_up)]
    roster = ["Name,Phone", *(f"Learner {n},+1202{2_000_000 + n}" for n in range(learners))]
    warm_up(services.default_course)
    await client.get("/admin/roster")  # a first request builds the routes
    gc.freeze()  # as a worker does once it is ready
    await _beside_a_call(services, "No import", lambda: asyncio.sleep(3))
    await _beside_a_call(services, f"{learners:,} learners", lambda: upload("roster", roster))

    async def import_and_index() -> None:
        await upload("words", word_list)
        await services.class_courses.index_new_lists()

    await _beside_a_call(services, f"{words:,} words, with their index", import_and_index)
    for which in ("first", "second"):
        began = time.perf_counter()
        await _call(services)
        print(f"Opening the {which} call after it: {1000 * (time.perf_counter() - began):.0f} ms")


def main(words: int = 5000, learners: int = 2000) -> None:
    with tempfile.TemporaryDirectory() as home:
        services = Services(Settings.model_construct(home=Path(home)))
        with closing(services.database):
            asyncio.run(_measure(services, words, learners))


if __name__ == "__main__":
    typer.run(main)
