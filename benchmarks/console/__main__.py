"""How long each page of the console takes in a large school. Fails if any is over 300 ms.

python -m benchmarks.console [--learners N] [--turns N] [--postgres]

A page is timed from the request to its last byte, over loopback, with the server in this process
and no call in progress. `--postgres` starts a throw-away PostgreSQL.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from datetime import date, timedelta
from pathlib import Path

import httpx
import typer

from app.call.worker import Worker
from app.core.settings import Settings
from app.runtime.server import listen_on
from app.services import Services
from app.web.console import accounts, identity
from app.web.site import build_server
from benchmarks.console.school import ADMINISTRATOR, DEFAULT_CLASS, KEEN_CLASS, TEACHER, fill

_LIMIT_MS = 300
_RUNS = 5


def pages(today: date, sid: str) -> list[str]:
    """Half of all turns hold "how", about one in 400 "adios", and none "zanzibar"."""
    old = f"until={today - timedelta(days=45)}"
    filters = ["", "learner_id=1", "learner=eleve", f"class_id={KEEN_CLASS}", old]
    filters += [f"class_id={DEFAULT_CLASS}", "direction=outbound", "outcome=Voicemail", "page=20"]
    searches = [f"q=how&{each}" for each in filters] + ["q=adios", "q=zanzibar", "q=very+good+memo"]
    others = ["", "?only=quiet", "?only=stuck", "/live", f"/calls/{sid}", "/changes", "/account"]
    others += [
        "/learners",
        "/learners?q=schuler",
        "/learners/1",
        "/classes",
        "/card",
        "/operations",
    ]
    others += [f"/classes/{KEEN_CLASS}", f"/classes/{KEEN_CLASS}/assignments/9"]
    others += [f"/classes/{DEFAULT_CLASS}", f"/classes/{DEFAULT_CLASS}/assignments/1"]
    calls = [f"/calls?{query}".rstrip("?&") for query in filters + searches]
    return [f"/admin{path}" for path in others + calls]


async def measure(services: Services) -> float:
    """Prints each page's median, and returns the slowest."""
    server, listening = build_server(Worker(services)), listen_on("127.0.0.1", 0)
    serving = asyncio.create_task(server.serve([listening]))
    url = f"http://127.0.0.1:{listening.getsockname()[1]}"
    tokens = [
        await services.database.run(accounts.begin_session, who, services.now())
        for who in (ADMINISTRATOR, TEACHER)
    ]
    slowest = 0.0
    print(f"{'page':<55} administrator  teacher (ms)")
    async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=60) as client:
        client.cookies.set(identity.SESSION_COOKIE, tokens[0])
        sid = (await client.get("/api/learners/1")).json()["calls"][0]
        for path in pages(services.now().date(), sid):
            is_theirs = not path.startswith(
                (f"/admin/classes/{DEFAULT_CLASS}", "/admin/operations")
            )
            medians = [await _median_ms(client, token, path) for token in tokens[: 1 + is_theirs]]
            print(f"{path:<58}", *(f"{ms:10.0f}" for ms in medians), flush=True)
            slowest = max(slowest, *medians)
    server.should_exit = True
    await serving
    return slowest


async def _median_ms(client: httpx.AsyncClient, token: str, path: str) -> float:
    client.cookies.set(identity.SESSION_COOKIE, token)
    times = []
    for _ in range(_RUNS):
        began = time.perf_counter()
        (await client.get(path)).raise_for_status()
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)


def main(learners: int = 10_000, turns: int = 1_000_000, postgres: bool = False) -> None:
    with ExitStack() as stack:
        home, url = Path(stack.enter_context(tempfile.TemporaryDirectory())), None
        if postgres:
            from harness.postgres import Cluster, find_programs

            cluster = Cluster(find_programs())
            stack.callback(cluster.remove)
            url = cluster.new_database()
        services = Services(Settings(_env_file=None, home=home, DATABASE_URL=url))
        stack.callback(services.database.close)
        with services.database.engine.begin() as connection:
            if postgres:
                connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
            fill(connection, services.default_course, learners, turns, services.now())
            if postgres:
                connection.exec_driver_sql("ANALYZE")  # as its autovacuum would have by now
        slowest = asyncio.run(measure(services))
    print(f"The slowest took {slowest:.0f} ms, with {learners:,} learners and {turns:,} turns.")
    if slowest > _LIMIT_MS:
        sys.exit(f"That is over the limit of {_LIMIT_MS} ms.")


if __name__ == "__main__":
    typer.run(main)
