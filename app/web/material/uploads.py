"""Reads an uploaded file, and keeps it as a draft for its teacher to preview and approve."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from fastapi import HTTPException, UploadFile
from sqlmodel import Session, col, delete, select

from app.core.errors import UserError
from app.core.subprocesses import in_subprocess
from app.learning.files import tables
from app.learning.files.layout import ParsedFile
from app.learning.files.tables import Problem
from app.storage.tables.word_lists import ImportDraftRow
from app.web.console.fields import Fields
from app.web.console.visit import Visit

# Well past the limit on a file, so that one a little over gets our own message.
LARGEST_BODY_BYTES = 4 * tables.LARGEST_BYTES

_SHORT_TEXT_BYTES = 4000  # read in less time than it takes to start a process
_DRAFT_LIFE = timedelta(hours=1)
_DRAFTS_KEPT = 5  # for each teacher


class Upload(Fields):
    file: UploadFile | str | None = None  # a browser sends an empty one if none was chosen
    pasted: str = ""


class Approval(Fields):
    skip_problems: bool = False


@dataclass(frozen=True, slots=True)
class UploadDraft:
    choices: dict[str, Any]  # what the teacher chose beside the file
    entries: list[tuple[int, list[str]]]
    problems: list[Problem]
    notes: list[str]


async def read_upload(
    visit: Visit, form: Upload, read: Callable[..., ParsedFile[Any]], *args: Any
) -> ParsedFile[Any]:
    """Call `read(data, *args)` on the uploaded file or the pasted text, and return its result."""
    file = (
        None if isinstance(form.file, str) or not (form.file and form.file.filename) else form.file
    )
    if bool(file) == bool(form.pasted.strip()):
        raise UserError("choose a file or paste a list" + (", not both" if file else ""))
    data = await file.read(tables.LARGEST_BYTES + 1) if file else form.pasted.encode()
    try:
        tables.check_size(len(data))
        if len(data) <= _SHORT_TEXT_BYTES and not tables.is_workbook(data):
            return await asyncio.to_thread(read, data, *args)
        return await in_subprocess(visit.services.settings.courses, read, data, *args)
    except UserError as error:
        raise UserError(f"that {'file' if file else 'text'} cannot be imported: {error}") from None


async def keep_draft(visit: Visit, kind: str, reading: ParsedFile[Any], **choices: Any) -> int:
    problems = [(problem.line, problem.message) for problem in reading.problems]
    content = await asyncio.to_thread(
        json.dumps, [choices, reading.entries, problems, reading.notes]
    )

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
    if row is None:
        raise HTTPException(404, "this preview has been imported, or has expired; begin again")
    choices, entries, problems, notes = json.loads(row.content)
    return UploadDraft(choices, entries, [Problem(*each) for each in problems], notes)


def check_approval(form: Approval, problems: int, entries: int) -> None:
    if not entries or (problems and not form.skip_problems):
        raise UserError("some rows have problems, so nothing was imported; correct them first")


def drop_draft(session: Session, visit: Visit, draft_id: int) -> None:
    session.exec(delete(ImportDraftRow).filter_by(id=draft_id, teacher_id=visit.teacher.id))
