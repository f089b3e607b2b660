"""What `digame doctor` says of the database."""

import asyncio
import time
from contextlib import closing
from datetime import UTC, datetime

from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, delete, false, func, select

from app.core.errors import UserError
from app.core.settings import Settings
from app.storage import workers
from app.storage.database import Database, cause_of
from app.storage.tables import LearnerRow
from app.storage.tables.operations import WorkerRow


async def check_database(settings: Settings) -> str:
    """Test reading and writing, and describe the database in one line. Raises UserError."""

    def write_nothing(session: Session) -> None:
        session.exec(delete(WorkerRow).where(false()))

    def look(session: Session) -> tuple[int, bool]:
        learners = session.exec(select(func.count()).select_from(LearnerRow)).one()
        return learners, workers.anyone_alive(session, datetime.now(UTC))

    database = await asyncio.to_thread(Database, settings.home, settings.database_url)
    with closing(database):
        try:
            learners, served = await database.read(look)
            began = time.perf_counter()
            await database.run(write_nothing)
        except DBAPIError as error:
            raise UserError(f"cannot use {database.name}: {cause_of(error)}") from None
        write_ms = 1000 * (time.perf_counter() - began)
    service = "a service is running on it" if served else "no service is running on it"
    return f"{database.name}; learners: {learners:,}; a write took {write_ms:.0f} ms; {service}"
