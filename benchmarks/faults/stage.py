"""Where a scenario is played: a real server and database, and a stand-in for each vendor."""

import asyncio
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from pydantic import SecretStr
from sqlmodel import select

from app.core.settings import Settings
from app.storage.database import Database
from app.storage.tables import CallRow, CallStatus
from benchmarks.faults.caller import SAID_IN_FRAME, Caller, LegibleGoogle
from benchmarks.faults.server import Server, eventually
from benchmarks.faults.trial import Trial
from harness.postgres import Cluster, find_programs
from harness.process import API_TOKEN, environment
from harness.vendors import StandIns

NUMBER = "+12025550123"
TWILIO_TOKEN = "a-secret-of-twilios"
_CALLERS_SETTINGS = Settings.model_construct(
    api_token=SecretStr(API_TOKEN), twilio_auth_token=SecretStr(TWILIO_TOKEN)
)


class Stage:
    server: Server
    database: Database  # the harness's own way in

    def __init__(self, folder: Path, variables: dict[str, str], fetches_models: bool) -> None:
        self.folder, self.cache = folder, folder / "cache"
        self.vendors = StandIns()
        self.vendors.google = LegibleGoogle(character_s=0.001)  # a curt tutor makes a short call
        self.vendors.assemblyai.by_frame = SAID_IN_FRAME
        self.vendors.assemblyai.most_ahead_s = 60  # a moment without the processor is no burst
        self._variables = variables
        self._fetches_models = fetches_models

    async def start(self) -> None:
        """Start the server, or start it again."""
        variables = self.vendors.variables() | {
            "DIGAME_API_TOKEN": API_TOKEN,
            "TWILIO_AUTH_TOKEN": TWILIO_TOKEN,
            "DIGAME_LOCAL_LISTENER": "off",
            "DIGAME_MAX_CALLS": "1000",
            "DIGAME_RENDER_AHEAD": "off",  # its memory would pass for a leak
        }
        whole = environment(self.folder, self.cache, **variables | self._variables)
        self.server = await Server.start(self.folder, whole, self._fetches_models)

    def dial(self, number: str = NUMBER) -> Caller:
        return Caller(self.server.url, number, _CALLERS_SETTINGS)

    async def rows(self, table: Any, **values: object) -> Sequence[Any]:
        query = select(table).filter_by(**values).order_by(table.id)
        return await self.database.read(lambda session: session.exec(query).all())

    async def calls_are_closed(self) -> bool:
        async def none_is_open() -> bool:
            return not await self.rows(CallRow, status=CallStatus.IN_PROGRESS)

        return await eventually(none_is_open)


@asynccontextmanager
async def staged(
    trial: Trial,
    postgres: Cluster | None = None,
    *,
    fetches_models: bool = False,
    converted_models: Path | None = None,
    **variables: str,
) -> AsyncIterator[Stage]:
    """A cloud-only server on SQLite, unless it is told otherwise. A failure shows its log."""
    folder = Path(mkdtemp(dir=trial.folder))
    url = await asyncio.to_thread(postgres.new_database) if postgres else ""
    stage = Stage(folder, {"DATABASE_URL": url} | variables, fetches_models)
    if converted_models:
        stage.cache.mkdir()
        (stage.cache / converted_models.name).symlink_to(converted_models)
    async with AsyncExitStack() as stack:
        await stage.vendors.start()
        stack.push_async_callback(stage.vendors.stop)
        await stage.start()
        stack.callback(lambda: stage.server.kill())
        stage.database = await asyncio.to_thread(Database, folder, SecretStr(url) if url else None)
        stack.enter_context(closing(stage.database))
        went_well = False
        try:
            yield stage
            went_well = all(each.holds is not False for each in trial.findings)
        finally:
            if not went_well:
                print("The server's log ended:\n", *stage.server.lines[-80:], file=sys.stderr)


@asynccontextmanager
async def postgresql() -> AsyncIterator[Cluster]:
    if (programs := find_programs()) is None:
        raise RuntimeError("install PostgreSQL's server (on Debian: apt-get install postgresql)")
    cluster = await asyncio.to_thread(Cluster, programs)
    try:
        yield cluster
    finally:
        await asyncio.to_thread(cluster.remove)
