"""The forms for teachers' notes and answers, which the tutor reads out and may keep."""

from typing import Annotated, Any, TypeVar

from fastapi import Form, HTTPException, Response
from sqlmodel import Session, col, select

from app.core.errors import UserError
from app.learning.lists import reaches
from app.learning.scope import PathId, Scope
from app.storage.notes import LOG_LINE
from app.storage.tables import LearnerRow, MessageRow
from app.storage.tables.console import AcceptedWordingRow, KeptAnswerRow, NoteRow
from app.web.console import questions
from app.web.console.fields import Fields, OrBlank, RowId
from app.web.console.formatting import name_of
from app.web.console.learners import present_course
from app.web.console.visit import PageRouter, TheVisit, Visit
from call_flows.contract.changes import MessageKind
from curriculum.course import Prose

router = PageRouter()

_Told = TypeVar("_Told", AcceptedWordingRow, KeptAnswerRow)
_MOST_WAITING = 5  # notes for one learner, who has to hear them all before the lesson


class NoteForm(Fields):
    text: Prose


class Handling(Fields):
    up_to: OrBlank[RowId] = None  # the last asking of the same question that goes with it


class AnswerForm(NoteForm, Handling):
    keep: bool = False
    question: OrBlank[Prose] = None  # as others might ask it


@router.form("/learners/{learner_id}/notes")
def leave_note(
    session: Session, visit: TheVisit, learner_id: PathId, form: Annotated[NoteForm, Form()]
) -> Response:
    _add_note(session, visit, visit.scope.learner(session, learner_id), form)
    return visit.back("The tutor will read your note on the next call.")


@router.form("/learners/{learner_id}/notes/{note_id}/remove")
def withdraw_note(
    session: Session, visit: TheVisit, learner_id: PathId, note_id: PathId
) -> Response:
    learner = visit.scope.learner(session, learner_id)
    waiting = select(NoteRow).filter_by(id=note_id, learner_id=learner.id, delivered_at=None)
    if (note := session.exec(waiting).first()) is None:
        raise UserError("that note has been read out or withdrawn already")
    session.delete(note)
    visit.scope.log(session, "Withdrew a note", learner)
    return visit.back("The note is withdrawn.")


@router.form("/messages/{message_id}/answer")
def answer(
    session: Session, visit: TheVisit, message_id: PathId, form: Annotated[AnswerForm, Form()]
) -> Response:
    messages = _handle(session, visit.scope, message_id, form.up_to)
    asked = {each.learner_id: each for each in messages if each.learner_id}
    if not asked:
        raise UserError("a guest left this, so there is nobody to read an answer to")
    for learner_id, message in asked.items():
        note = _add_note(session, visit, session.get_one(LearnerRow, learner_id), form)
        note.question = message.text if message.kind == MessageKind.QUESTION else None
    if form.keep:
        # A text, unlike a question in a call, is in no course.
        learner = session.get_one(LearnerRow, learner_id)
        courses = visit.services.class_courses.courses(session, learner.class_id)
        course_id = message.course_id or present_course(visit, learner, courses)[0].id
        _keep(session, visit.scope, course_id, form)
    kept = ", and give it to whoever asks next" if form.keep else ""
    return visit.back(f"The tutor will read your answer on the next call{kept}.")


@router.form("/messages/{message_id}/done")
def dismiss(
    session: Session, visit: TheVisit, message_id: PathId, form: Annotated[Handling, Form()]
) -> Response:
    messages = _handle(session, visit.scope, message_id, form.up_to)
    for learner_id in {message.learner_id for message in messages}:
        learner = session.get(LearnerRow, learner_id) if learner_id else None
        visit.scope.log(session, "Marked a message as dealt with", learner)
    return visit.back("Marked as dealt with.")


@router.form("/classes/{class_id}/wordings/{row_id}/remove")
def remove_wording(session: Session, visit: TheVisit, class_id: PathId, row_id: PathId) -> Response:
    _remove(session, visit.scope, AcceptedWordingRow, class_id, row_id)
    return visit.back("That wording is no longer accepted.")


@router.form("/classes/{class_id}/answers/{row_id}/remove")
def remove_answer(session: Session, visit: TheVisit, class_id: PathId, row_id: PathId) -> Response:
    _remove(session, visit.scope, KeptAnswerRow, class_id, row_id)
    return visit.back("The tutor will no longer give that answer.")


def taught_to_the_tutor(session: Session, table: type[_Told], class_id: int) -> list[_Told]:
    """The kept answers and accepted wordings that apply in this class, newest first."""
    applies = reaches(table.class_id, class_id)
    return list(session.exec(select(table).where(applies).order_by(col(table.id).desc())))


def _add_note(session: Session, visit: Visit, learner: LearnerRow, form: NoteForm) -> NoteRow:
    waiting = select(NoteRow.id).filter_by(learner_id=learner.id, delivered_at=None)
    if len(session.exec(waiting).all()) >= _MOST_WAITING:
        raise UserError(
            f"{_MOST_WAITING} notes are waiting for {name_of(learner)}; withdraw one first"
        )
    note = NoteRow(
        learner_id=learner.id, author=visit.teacher.name, text=form.text, created_at=visit.scope.now
    )
    session.add(note)
    visit.scope.log(session, f"{LOG_LINE}: {form.text}", learner)
    return note


def _handle(session: Session, scope: Scope, message_id: int, up_to: int | None) -> list[MessageRow]:
    first = scope.message(session, message_id)
    if first.handled_at:
        raise UserError("this has been dealt with already; reload the page")
    messages = questions.same_as(session, scope, first, up_to) if up_to else [first]
    for message in messages:
        message.handled_at = scope.now
    return messages


def _keep(session: Session, scope: Scope, course_id: str, form: AnswerForm) -> None:
    if form.question is None:
        raise UserError("to keep the answer, also give the question that it answers")
    for class_ in scope.reach(session):
        key: dict[str, Any] = {
            "class_id": class_ and class_.id,
            "course_id": course_id,
            "question": form.question,
        }
        kept = session.exec(select(KeptAnswerRow).filter_by(**key)).first() or KeptAnswerRow(**key)
        kept.answer = form.text
        session.add(kept)
        scope.log(session, f"Kept an answer to “{form.question}”", class_)


def _remove(
    session: Session,
    scope: Scope,
    table: type[_Told],
    class_id: int,
    row_id: int,
) -> None:
    class_ = scope.class_(session, class_id)
    rows = taught_to_the_tutor(session, table, class_.id)
    row = next((row for row in rows if row.id == row_id), None)
    if row is None or (row.class_id is None and not scope.sees_everything):
        raise HTTPException(404, "your class has no such wording or answer")
    session.delete(row)
    if isinstance(row, KeptAnswerRow):
        what = f"the answer to “{row.question}”"
    else:
        what = f"the wording “{row.text}”"
    scope.log(session, f"Removed {what}", class_ if row.class_id else None)
