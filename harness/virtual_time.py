"""An event loop whose clock jumps ahead whenever nothing is left to do.

The real server and a real caller share it and talk over real loopback sockets. Work in a thread
pool takes no time on this clock, so a slow machine gives the same result as a fast one.
gRPC works in threads of its own, so while one of its requests is open the clock only creeps.
"""

import asyncio
import selectors
import threading
from contextlib import contextmanager

_RPC_TASKS = ("_prepare_rpc", "_handle_status_once_received")  # together they span a request
_CREEP_S, _CREEP_SLOWNESS = 0.02, 2
_AFTER_RPC_S = 0.2  # its last messages are read after its status has come


class VirtualTimeLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.is_held = False
        self._now = 0.0
        self._jobs = set()
        self._rpcs = set()
        self._creep_until = 0.0
        super().__init__(_Selector(self))

    def time(self):
        return self._now

    def run_in_executor(self, executor, func, *args):
        job = super().run_in_executor(executor, func, *args)
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        return job

    async def shutdown_default_executor(self, *_, **__):
        await super().shutdown_default_executor()  # the clock would jump to any deadline

    def create_task(self, coro, **options):
        task = super().create_task(coro, **options)
        if getattr(coro, "__name__", None) in _RPC_TASKS:
            self._rpcs.add(task)
            task.add_done_callback(self._rpc_ended)
        return task

    def _rpc_ended(self, task):
        self._rpcs.discard(task)
        self._creep_until = self._now + _AFTER_RPC_S


class _Selector(selectors.DefaultSelector):
    def __init__(self, loop):
        super().__init__()
        self._loop = loop

    def select(self, timeout=None):
        if (ready := super().select(0)) or timeout == 0:
            return ready
        if self._loop.is_held or self._loop._jobs or timeout is None:
            return super().select(None)
        if self._loop._rpcs or self._loop._now < self._loop._creep_until:
            timeout = min(timeout, _CREEP_S)
            if ready := super().select(timeout * _CREEP_SLOWNESS):
                return ready
        self._loop._now += timeout
        return []


@contextmanager
def loop_in_a_thread():
    """Give a function that runs a coroutine on a virtual clock, which stands still between runs.

    Sockets are served all the while. A browser can therefore take as long as it needs over a page,
    even in the middle of a call, and the call does not notice.
    """
    loop = VirtualTimeLoop()
    loop.is_held = True

    async def with_the_clock_going(work):
        loop.is_held = False
        try:
            return await work
        finally:
            loop.is_held = True

    def run(work):
        return asyncio.run_coroutine_threadsafe(with_the_clock_going(work), loop).result()

    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        yield run
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
