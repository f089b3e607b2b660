"""Tells which workers on this machine are alive, by a file lock that each holds until it ends."""

from collections.abc import Iterable
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout


class Presence:
    def __init__(self, home: Path) -> None:
        self._folder = home / "workers"

    def hold(self, worker_id: str) -> BaseFileLock:
        self._folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = FileLock(self._folder / worker_id)
        lock.acquire()
        return lock

    def dead(self) -> list[str]:
        return [path.name for path in self._folder.glob("*") if not _is_held(path)]

    def anyone_alive(self) -> bool:
        return any(map(_is_held, self._folder.glob("*")))

    def forget(self, worker_ids: Iterable[str]) -> None:
        for worker_id in worker_ids:
            (self._folder / worker_id).unlink(missing_ok=True)


def _is_held(path: Path) -> bool:
    try:
        with FileLock(path, blocking=False):
            return False
    except Timeout:
        return True
