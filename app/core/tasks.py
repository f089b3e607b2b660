"""Work that runs beside its owner."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any


def start_beside(
    work: Coroutine[Any, Any, None], on_error: Callable[[Exception], None]
) -> asyncio.Task[None]:
    """Nobody awaits the task, so its error is handed over."""

    def report(task: asyncio.Task[None]) -> None:
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            on_error(error)

    task = asyncio.create_task(work)
    task.add_done_callback(report)
    return task
