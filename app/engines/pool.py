"""A thread pool for local models, which survives a model that hangs."""

import logging
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from typing import Any, ParamSpec, TypeVar

log = logging.getLogger(__name__)

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_MOST_WRITTEN_OFF = 16  # each keeps its memory, and may be spinning


class Pool(Executor):
    """An executor that abandons a hung thread and starts another, since none can be killed.

    Unlike those of a ThreadPoolExecutor, its threads do not keep the process from ending.
    """

    def __init__(self, size: int, name: str, hung_after_s: float) -> None:
        self._size, self._name, self._hung_after_s = size, name, hung_after_s
        self._jobs: queue.SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None]
        self._jobs = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._busy_since: dict[threading.Thread, float | None] = {}
        self._written_off: set[threading.Thread] = set()
        self._is_shut = False

    def submit(
        self,
        work: Callable[Arguments, Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Future[Result]:
        future: Future[Result] = Future()
        with self._lock:
            if self._is_shut:
                raise RuntimeError(f"the {self._name} pool has been shut down")
            self._write_off_the_hung()
            while len(self._busy_since) < self._size:
                thread = threading.Thread(target=self._serve, name=self._name, daemon=True)
                thread.start()
                self._busy_since[thread] = None
            self._jobs.put((future, partial(work, *args, **kwargs)))
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        """Stop the threads. Queued work is always cancelled, and hung work is not waited for."""
        with self._lock:
            self._is_shut = True
            threads = list(self._busy_since)
        for _ in threads:
            self._jobs.put(None)
        deadline = time.monotonic() + self._hung_after_s * wait
        for thread in threads:
            thread.join(deadline - time.monotonic())

    def _write_off_the_hung(self) -> None:
        long_ago = time.monotonic() - self._hung_after_s
        for thread, since in list(self._busy_since.items()):
            if since and since < long_ago and len(self._written_off) < _MOST_WRITTEN_OFF:
                del self._busy_since[thread]
                self._written_off.add(thread)
                log.error(
                    "a %s thread hung for %g s, and is replaced", self._name, self._hung_after_s
                )

    def _serve(self) -> None:
        me = threading.current_thread()
        while job := self._jobs.get():
            with self._lock:
                self._busy_since[me] = time.monotonic()
            self._do(*job)
            del job  # or its audio would be kept until the next one
            with self._lock:
                if me in self._written_off:
                    self._written_off.remove(me)
                    return
                self._busy_since[me] = None

    def _do(self, future: Future[Result], work: Callable[[], Result]) -> None:
        if self._is_shut:
            future.cancel()
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except BaseException as error:
                future.set_exception(error)
