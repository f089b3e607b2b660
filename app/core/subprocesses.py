"""Runs slow work, such as reading a long word list, in a subprocess so that calls do not stall.

A thread would hold the GIL. `ProcessPoolExecutor` cannot kill work at a deadline, and must either
fork, which is unsafe once gRPC has started, or leave a resource tracker running.
"""

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from app.core.errors import UserError
from curriculum.library import load_folder

_Result = TypeVar("_Result")

_DEADLINE_S = 60
_WAITERS = ThreadPoolExecutor(2, "subprocess")
_ROOT = str(Path(__file__).parents[2])
_PROGRAM = "import sys; sys.path.append(sys.argv[1]); import app.core.subprocesses as m; m._work()"


async def in_subprocess(courses: Path | None, work: Callable[..., _Result], *args: Any) -> _Result:
    """Run `work(*args)` with the languages of the operator's `courses`. Passes on a UserError."""

    def run() -> _Result:
        try:
            answer = subprocess.run(
                [sys.executable, "-P", "-c", _PROGRAM, _ROOT],
                input=pickle.dumps((courses, work, args)),
                stdout=subprocess.PIPE,
                timeout=_DEADLINE_S,
                check=True,
            )
        except subprocess.TimeoutExpired:
            raise UserError(f"reading it took over {_DEADLINE_S} s; split the file") from None
        except subprocess.CalledProcessError:  # as when the system kills it for its memory
            raise UserError("the process that read it died; split the file") from None
        result: _Result | UserError = pickle.loads(answer.stdout)
        if isinstance(result, UserError):
            raise result
        return result

    return await asyncio.get_running_loop().run_in_executor(_WAITERS, run)


def _work() -> None:
    if sys.platform != "win32":
        os.nice(5)
    courses, work, args = pickle.load(sys.stdin.buffer)
    if courses:
        load_folder(courses)
    try:
        result = work(*args)
    except UserError as error:
        result = error
    pickle.dump(result, sys.stdout.buffer)
