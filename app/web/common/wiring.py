"""The FastAPI dependency that gives a route this process's `Worker`."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.call.worker import Worker


async def _worker(connection: HTTPConnection) -> Worker:
    worker: Worker = connection.app.state.worker
    return worker


TheWorker = Annotated[Worker, Depends(_worker)]
