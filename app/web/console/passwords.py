"""Hashes and checks passwords on one thread, with the least suspect requests first.

An Argon2 hash takes 64 MiB and a core. Suspect guesses get only a fifth of the thread's time, so a
flood of them slows neither the calls nor a teacher who is signing in.
"""

import asyncio
import time
import unicodedata
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import count
from queue import PriorityQueue
from typing import TypeVar

from pwdlib import PasswordHash

Result = TypeVar("Result")

_LONGEST_WAIT_S = 20
_REST_PER_WORK = 4

_ARGON2 = PasswordHash.recommended()
_THREAD = ThreadPoolExecutor(1, "passwords")
_waiting: PriorityQueue[tuple[int, int, Callable[[], None]]] = PriorityQueue()
_arrivals = count()


async def hashed(password: str) -> str:
    return await _in_turn(lambda: _ARGON2.hash(_as_bytes(password)), suspicion=0)


async def matches(password: str, password_hash: str | None, suspicion: int) -> bool:
    """Check a password. The lowest `suspicion` goes first; raises TimeoutError after a long wait.

    A missing hash takes as long as a real one, so the timing does not show which names exist.
    """

    def work() -> bool:
        if password_hash is None:
            _ARGON2.hash(_as_bytes(password))
            return False
        return _ARGON2.verify(_as_bytes(password), password_hash)

    async with asyncio.timeout(_LONGEST_WAIT_S):
        return await _in_turn(work, suspicion)


async def _in_turn(work: Callable[[], Result], suspicion: int) -> Result:
    result: Future[Result] = Future()

    def job() -> None:
        if not result.set_running_or_notify_cancel():
            return
        began = time.monotonic()
        try:
            result.set_result(work())
        except Exception as error:
            result.set_exception(error)
        if suspicion:
            time.sleep(_REST_PER_WORK * (time.monotonic() - began))

    answer = asyncio.wrap_future(result)
    _waiting.put((suspicion, next(_arrivals), job))
    asyncio.get_running_loop().run_in_executor(_THREAD, lambda: _waiting.get()[2]())
    return await answer


def _as_bytes(password: str) -> bytes:
    """Normalise and encode a password, since keyboards send ñ as one character or as two."""
    return unicodedata.normalize("NFKC", password).encode(errors="replace")
