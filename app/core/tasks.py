"""Background tasks whose errors are reported and not lost."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any


def start_beside(
    work: Coroutine[Any, Any, None], on_error: Callable[[Exception], None]
) -> asyncio.Task[None]:
    """Run `work` in the background, and pass any error that it raises to `on_error`."""

    def report(task: asyncio.Task[None]) -> None:
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            on_error(error)

    task = asyncio.create_task(work)
    task.add_done_callback(report)
    return task
