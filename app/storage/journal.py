"""Keeps incoming texts and stops as files in DIGAME_HOME until the database has them.

A person says "stop" once, so it has to outlive an outage of the database and the worker's death.
Each entry is one file. All that a stop needs is in the file's name, because a full disk usually
still takes an empty file.
"""

import logging
import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum, auto
from pathlib import Path

log = logging.getLogger(__name__)

_TIME = "%Y%m%dT%H%M%S%f"


class EntryKind(StrEnum):
    TEXT = auto()  # that asks for no fewer calls
    STOP_TEXT = auto()
    HOLD_TEXT = auto()
    STOP_IN_CALL = auto()
    HOLD_IN_CALL = auto()


@dataclass(frozen=True, slots=True)
class JournalEntry:
    at: datetime
    kind: EntryKind
    address: str  # may be empty for a call, whose sid then finds it
    sid: str  # of the text or the call
    body: str = ""  # of a text, unless the disk had no room for it

    @property
    def file_name(self) -> str:
        return f"{self.at.astimezone(UTC):{_TIME}},{self.kind},{self.address},{self.sid}"


class Journal:
    """A folder of entries. A machine's workers share it, so any can store what another received."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "journal"
        self._unwritten: dict[str, JournalEntry] = {}
        with suppress(OSError):  # made now, while there is room
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._folder.mkdir(mode=0o700, exist_ok=True)

    def add(self, entry: JournalEntry) -> None:
        """Write an entry. It waits for the disk, so call it from a thread."""
        path = self._folder / entry.file_name
        try:
            self._write(path, entry.body)
        except OSError as error:
            log.error("the journal in %s cannot be written: %s", self._folder, error.strerror)
            self._unwritten[path.name] = entry
            with suppress(OSError):
                path.touch(mode=0o600)

    def entries(self) -> list[JournalEntry]:
        """Every entry that is still to be stored, oldest first."""
        found = {}
        for path in self._folder.glob("[0-9]*"):
            with suppress(FileNotFoundError, ValueError):  # just removed, or not a file of ours
                at, kind, address, sid = path.name.split(",")
                moment = datetime.strptime(at, _TIME).replace(tzinfo=UTC)
                body = path.read_bytes().decode(errors="replace")
                found[path.name] = JournalEntry(moment, EntryKind(kind), address, sid, body)
        return [entry for _, entry in sorted((found | self._unwritten).items())]

    def remove(self, entry: JournalEntry) -> None:
        self._unwritten.pop(entry.file_name, None)
        with suppress(OSError):  # an entry that is stored twice does no harm
            (self._folder / entry.file_name).unlink()

    def _write(self, path: Path, body: str) -> None:
        """Write a temporary file and rename it, so that no other worker reads half an entry."""
        draft = path.with_name(f".{path.name}")
        try:
            with draft.open("wb") as file:
                file.write(body.encode(errors="replace"))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
