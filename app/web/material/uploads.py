"""Reads an uploaded file, and keeps it as a draft for its teacher to preview and approve."""

import asyncio
import base64
import json
import zlib
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from datetime import timedelta
from typing import Annotated, Any

from fastapi import HTTPException, UploadFile
from pydantic import Field
from sqlmodel import Session, col, delete, select

from app.core.errors import UserError
from app.core.subprocesses import in_subprocess
from app.learning.files import formats, tables
from app.learning.files.choices import Choices, HowRead
from app.learning.files.layout import ParsedFile
from app.learning.files.tables import Problem
from app.services import Services
from app.storage.tables.word_lists import ImportDraftRow
from app.web.console.fields import Fields, OrBlank
from app.web.console.visit import Visit

# Well past the limit on a file, so that one a little over gets our own message.
LARGEST_BODY_BYTES = 4 * tables.LARGEST_BYTES

_SHORT_TEXT_BYTES = 4000  # read in less time than it takes to start a process
_DRAFT_LIFE = timedelta(hours=1)
_DRAFTS_KEPT = 5  # for each teacher

_Choice = OrBlank[Annotated[str, Field(max_length=200)]]


class Upload(Fields):
    file: UploadFile | str | None = None  # a browser sends an empty one if none was chosen
    pasted: str = ""


class Picked(Fields):
    """How to read a file. What is left out is guessed. A column is a number from 1 or a heading."""

    text_column: _Choice = None
    meaning_column: _Choice = None
    name_column: _Choice = None
    surname_column: _Choice = None
    phone_column: _Choice = None
    header: OrBlank[bool] = None
    separator: _Choice = None
    row_separator: _Choice = None
    sheet: _Choice = None
    encoding: _Choice = None

    def choices(self, *roles: str) -> Choices:
        columns = {role: name for role in roles if (name := getattr(self, f"{role}_column"))}
        others = (self.separator, self.row_separator, self.sheet, self.encoding)
        return Choices(columns, self.header, *others)


class Repicked(Picked):
    other_separator: _Choice = None

    def after(self, draft: "UploadDraft", *roles: str) -> Choices:
        """The new choices. Columns that were picked for another sheet or separator mean nothing."""
        picked = replace(self.choices(*roles), separator=self.other_separator or self.separator)
        was = (draft.how.separator, draft.how.sheet, draft.picked.row_separator)
        now = (picked.separator or was[0], picked.sheet or was[1], picked.row_separator)
        if now != was:
            return replace(picked, columns={}, has_header=None)
        # What was left as it was guessed stays a guess, which may draw on further columns.
        shown = {role: str(n + 1) for role, n in draft.how.columns.items()}
        if picked.columns == shown and not draft.picked.columns:
            picked = replace(picked, columns={})
        if picked.has_header == draft.how.has_header and draft.picked.has_header is None:
            picked = replace(picked, has_header=None)
        return picked


class Approval(Fields):
    skip_problems: bool = False


@dataclass(frozen=True, slots=True)
class UploadDraft:
    choices: dict[str, Any]  # what the teacher chose beside the file
    entries: list[tuple[int, list[Any]]]
    problems: list[Problem]
    notes: list[str]
    how: HowRead
    picked: Choices
    packed: str  # the file; empty if it has been erased


async def uploaded(form: Upload) -> bytes:
    """The file, or the pasted text."""
    file = (
        None if isinstance(form.file, str) or not (form.file and form.file.filename) else form.file
    )
    if bool(file) == bool(form.pasted.strip()):
        raise UserError("choose a file or paste a list" + (", not both" if file else ""))
    return await file.read(tables.LARGEST_BYTES + 1) if file else form.pasted.encode()


async def parsed(
    services: Services, data: bytes, read: Callable[..., ParsedFile[Any]], *args: Any
) -> ParsedFile[Any]:
    """Call `read(data, *args)` where it cannot hold up calls."""
    try:
        tables.check_size(len(data))
        if len(data) <= _SHORT_TEXT_BYTES and formats.is_text(data):
            return await asyncio.to_thread(read, data, *args)
        return await in_subprocess(services.settings.courses, read, data, *args)
    except UserError as error:
        raise UserError(f"that cannot be imported: {error}") from None


async def keep_draft(
    visit: Visit, kind: str, data: bytes, reading: ParsedFile[Any], picked: Choices, **choices: Any
) -> int:
    """Keep what was read, and the file too, in case the teacher has it read in another way."""
    problems = [(problem.line, problem.message) for problem in reading.problems]
    parts = [choices, reading.entries, problems, reading.notes, asdict(reading.how), asdict(picked)]
    packed = await asyncio.to_thread(lambda: base64.b64encode(zlib.compress(data)).decode())
    content = await asyncio.to_thread(json.dumps, [*parts, packed])

    def work(session: Session) -> int:
        own = select(ImportDraftRow.id).filter_by(teacher_id=visit.teacher.id)
        old = session.exec(own.order_by(col(ImportDraftRow.id).desc())).all()[_DRAFTS_KEPT - 1 :]
        session.exec(delete(ImportDraftRow).where(col(ImportDraftRow.id).in_(old)))
        until = visit.scope.now + _DRAFT_LIFE
        row = ImportDraftRow(
            teacher_id=visit.teacher.id, kind=kind, expires_at=until, content=content
        )
        session.add(row)
        session.flush()
        return row.id

    return await visit.services.database.run(work)


def draft_of(session: Session, visit: Visit, kind: str, draft_id: int) -> UploadDraft:
    query = select(ImportDraftRow).filter_by(id=draft_id, teacher_id=visit.teacher.id, kind=kind)
    row = session.exec(query.where(ImportDraftRow.expires_at > visit.scope.now)).first()
    match row and json.loads(row.content):  # an earlier version's draft has fewer parts
        case [choices, entries, problems, notes, how, picked, packed]:
            problems = [Problem(*each) for each in problems]
            reading = (entries, problems, notes, HowRead(**how), Choices(**picked))
            return UploadDraft(choices, *reading, packed)
    raise HTTPException(404, "this preview has been imported, or has expired; begin again")


def draft_and_file(
    session: Session, visit: Visit, kind: str, draft_id: int
) -> tuple[UploadDraft, bytes]:
    draft = draft_of(session, visit, kind, draft_id)
    if not draft.packed:
        raise UserError("the file is no longer kept; begin again")
    return draft, zlib.decompress(base64.b64decode(draft.packed))


def check_approval(form: Approval, problems: int, entries: int) -> None:
    if not entries or (problems and not form.skip_problems):
        raise UserError("some rows have problems, so nothing was imported; correct them first")


def drop_draft(session: Session, visit: Visit, draft_id: int) -> None:
    session.exec(delete(ImportDraftRow).filter_by(id=draft_id, teacher_id=visit.teacher.id))
