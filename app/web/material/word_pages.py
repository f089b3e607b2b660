"""The console's pages for word lists: importing, previewing, hearing and editing them."""

import asyncio
from typing import Annotated, Any

from fastapi import Form, HTTPException, Query, Response
from sqlalchemy.orm import defer
from sqlmodel import Session, col, or_, select

from app.core.errors import UserError
from app.learning import lists, word_edits
from app.learning.files.choices import Choices
from app.learning.files.word_columns import MEANING, TEXT
from app.learning.files.word_files import checked_word, read_words
from app.learning.lists import Address, Merged
from app.learning.scope import PathId, Scope
from app.learning.word_previews import previews_of
from app.storage.recordings import as_wav
from app.storage.tables.word_lists import WordListRow
from app.web.common.wiring import TheWorker
from app.web.console.fields import Fields, Name, OrBlank, PageNumber, RowId
from app.web.console.paging import page_in
from app.web.console.visit import PageRouter, TheVisit, Visit
from app.web.material import uploads
from app.web.material.uploads import Approval, Repicked, Upload, UploadDraft
from call_flows.contract.phrasing import Phrase, TextSpan
from curriculum.course import Course
from curriculum.word_lists import Word, spelling
from media.speech.voices import SpeechError

router = PageRouter("/words")

_KIND = "words"


class NewList(Upload):
    name: Name
    class_id: OrBlank[RowId] = None
    course: OrBlank[str] = None


class OneWord(Fields):
    text: str


class EditedWord(Fields):
    was: str  # its text until now
    text: str = ""
    meaning: str = ""
    page: PageNumber = 1


@router.page("", "word_lists.html")
def word_lists(session: Session, visit: TheVisit, class_id: RowId | None = None) -> dict[str, Any]:
    query = _visible(visit.scope).options(defer(WordListRow.words))  # type: ignore[arg-type]
    rows = session.exec(query.order_by(col(WordListRow.changed_at).desc())).all()
    return {
        "lists": rows,
        "classes": visit.scope.classes(session),
        "class_id": class_id,
        "courses": visit.services.courses,
    }


@router.post("/previews", max_body_size=uploads.LARGEST_BODY_BYTES)
async def upload(visit: TheVisit, form: Annotated[NewList, Form()]) -> Response:
    taught = await visit.services.database.read(
        visit.services.class_courses.taught_in, form.class_id
    )
    course, title = _course(visit, form.course or taught.id), lists.checked_title(form.name)
    await visit.services.database.read(lists.class_of, visit.scope, form.class_id)
    choices = {"class_id": form.class_id, "course_id": course.id, "title": title}
    return await _read(visit, await uploads.uploaded(form), Choices(), choices)


@router.post("/previews/{row_id}/choices")
async def read_again(
    visit: TheVisit, row_id: PathId, form: Annotated[Repicked, Form()]
) -> Response:
    draft, data = await visit.services.database.read(uploads.draft_and_file, visit, _KIND, row_id)
    return await _read(visit, data, form.after(draft, TEXT, MEANING), draft.choices)


async def _read(visit: Visit, data: bytes, picked: Choices, choices: dict[str, Any]) -> Response:
    course = _course(visit, choices["course_id"])
    reading = await uploads.parsed(visit.services, data, read_words, course, picked)
    draft_id = await uploads.keep_draft(visit, _KIND, data, reading, picked, **choices)
    return visit.done(f"/admin/words/previews/{draft_id}", "")


@router.page("/previews/{row_id}", "word_preview.html")
def preview(
    session: Session, visit: TheVisit, row_id: PathId, page: PageNumber = 1
) -> dict[str, Any]:
    draft, address, merged = _planned(session, visit, row_id)
    course, found = _course(visit, address.course_id), page_in(draft.entries, page)
    return {
        "draft": draft,
        "merged": merged,
        "size": len(draft.entries),
        "found": found,
        "previews": {line: previews_of(Word(*word), course) for line, word in found.rows},
        "class": lists.class_of(session, visit.scope, address.class_id),
        "course": course,
    }


@router.post("/previews/{row_id}")
async def approve(visit: TheVisit, row_id: PathId, form: Annotated[Approval, Form()]) -> Response:
    draft, address, merged = await visit.services.database.read(_planned, visit, row_id)
    uploads.check_approval(form, len(draft.problems), len(draft.entries))

    def work(session: Session) -> int:
        uploads.drop_draft(session, visit, row_id)
        return lists.save(session, visit.scope, address, draft.choices["title"], merged)

    list_id = await visit.services.database.run(work)
    return visit.done(f"/admin/words/{list_id}", f"Imported: {merged}.")


@router.get("/sound")
async def sound(
    visit: TheVisit,
    worker: TheWorker,
    text: Annotated[str, Query(max_length=200)] = "",
    meaning: Annotated[str, Query(max_length=200)] = "",
    course: str | None = None,
) -> Response:
    """Return a word's audio for a preview, in the local voice that says new words on calls."""
    if not spelling(text):
        raise UserError("there is no word to say")
    if worker.engines is None:
        raise HTTPException(409, "the voices are still loading; try again in a minute")
    chosen = _course(visit, course)
    said = await asyncio.to_thread(previews_of, Word(text, meaning or text), chosen)
    phrase = Phrase((TextSpan(said[0].said, chosen.language),), fresh=True)
    try:
        mulaw = await worker.engines.say(phrase)
    except (SpeechError, TimeoutError):
        raise HTTPException(503, "the voice could not say that word") from None
    return Response(await asyncio.to_thread(as_wav, mulaw), media_type="audio/wav")


@router.page("/{row_id}", "word_list.html")
def word_list(
    session: Session, visit: TheVisit, row_id: PathId, page: PageNumber = 1, edit: str = ""
) -> dict[str, Any]:
    row = _list(session, visit, row_id)
    return {
        "list": row,
        "edit": edit,
        "found": page_in(lists.words_in(row.words), page),
        "class": visit.scope.class_(session, row.class_id) if row.class_id else None,
        "course": _course(visit, row.course_id),
        "is_assignable": row.class_id is None
        or row.course_id == visit.services.class_courses.taught_in(session, row.class_id).id,
    }


@router.post("/{row_id}/edit-word")
async def edit_word(
    visit: TheVisit, row_id: PathId, form: Annotated[EditedWord, Form()]
) -> Response:
    def check(session: Session) -> tuple[Course, Word, str]:
        """Outside the write, since the first check of a word may have to load a dictionary."""
        course = _course(visit, _list(session, visit, row_id).course_id)
        try:
            word = checked_word(course, *(" ".join(t.split()) for t in (form.text, form.meaning)))
        except ValueError as error:
            raise UserError(str(error)) from None
        return course, word, previews_of(word, course)[0].said

    def work(session: Session) -> None:
        word_edits.edit(session, visit.scope, _list(session, visit, row_id), course, form.was, word)

    course, word, said = await visit.services.database.read(check)
    await visit.services.database.run(work)
    notice = f"Saved. The tutor will say “{said}”, and learners keep their progress."
    return visit.done(f"/admin/words/{row_id}?page={form.page}", notice)


@router.form("/{row_id}/remove-word")
def remove_word(
    session: Session, visit: TheVisit, row_id: PathId, form: Annotated[OneWord, Form()]
) -> Response:
    lists.remove_word(session, visit.scope, _list(session, visit, row_id), form.text)
    return visit.back(f"“{form.text}” is removed.")


@router.form("/{row_id}/remove")
def remove(session: Session, visit: TheVisit, row_id: PathId) -> Response:
    row = _list(session, visit, row_id)
    lists.remove(session, visit.scope, row, visit.services.courses.get(row.course_id))
    return visit.done("/admin/words", "The list is removed.")


def _visible(scope: Scope) -> Any:
    owner = col(WordListRow.class_id)
    return select(WordListRow).where(or_(owner.is_(None), scope.has_class(owner)))


def _list(session: Session, visit: Visit, list_id: int) -> WordListRow:
    row: WordListRow | None = session.exec(_visible(visit.scope).filter_by(id=list_id)).first()
    if row is None:
        raise HTTPException(404, "there is no such list in your classes")
    return row


def _course(visit: Visit, course_id: str | None) -> Course:
    if (
        course := visit.services.courses.get(course_id or visit.services.default_course.id)
    ) is None:
        raise UserError(f"this service has no course {course_id!r}")
    return course


def _planned(session: Session, visit: Visit, draft_id: int) -> tuple[UploadDraft, Address, Merged]:
    draft = uploads.draft_of(session, visit, _KIND, draft_id)
    class_id, course = draft.choices["class_id"], _course(visit, draft.choices["course_id"])
    lists.class_of(session, visit.scope, class_id)
    address = lists.address_for(session, class_id, course, draft.choices["title"])
    words = [Word(*word) for _, word in draft.entries]
    return draft, address, lists.merge(address.find(session), words)
