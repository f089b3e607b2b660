"""Classes: who is in them, how they are doing, and what they are set."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from fastapi import Form, HTTPException, Response
from sqlmodel import Session, col, func, select

from app.core.errors import UserError
from app.learning import assignments, joining, recall
from app.learning.scope import PathId
from app.learning.words import lesson_in, text_of
from app.storage.tables import DEFAULT_CLASS_ID, LearnerRow
from app.storage.tables.console import (
    AcceptedWordingRow,
    AssignmentRow,
    ClassRow,
    KeptAnswerRow,
    TeacherRow,
)
from app.web.console import progress, roll, trouble
from app.web.console.fields import Day, Fields, Name, OrBlank, PageNumber, RowId
from app.web.console.formatting import course_name, short_day, title_of
from app.web.console.notes import taught_to_the_tutor
from app.web.console.paging import page_in
from app.web.console.visit import PageRouter, TheVisit, Visit
from call_flows.contract.model import Audience
from curriculum.course import Course, Lesson

router = PageRouter("/classes")

_ASSIGNMENTS_SHOWN = 12
_MOST_WORDS_TAUGHT = 300  # each becomes a card for every learner, while calls wait


class ClassDetails(Fields):
    name: Name
    teacher_id: OrBlank[RowId] = None  # only an administrator may set it
    audience: Audience | None = None  # None leaves it as it is
    course: OrBlank[str] = None  # likewise


class Taught(Fields):
    lesson: str


class Assignment(Taught):
    due: Day


@router.page("", "classes.html")
def classes(session: Session, visit: TheVisit) -> dict[str, Any]:
    sizes = select(LearnerRow.class_id, func.count()).group_by(col(LearnerRow.class_id))
    own, services = visit.scope.classes(session), visit.services
    return {
        "classes": own,
        "courses": services.courses.values(),
        "taught": {each.id: services.class_courses.taught_in(session, each.id) for each in own},
        "sizes": dict(session.exec(sizes).all()),
        "teachers": _teachers(session, visit),
        "default_id": DEFAULT_CLASS_ID,
    }


@router.form("")
def add_class(session: Session, visit: TheVisit, form: Annotated[ClassDetails, Form()]) -> Response:
    class_ = ClassRow(name=form.name, teacher_id=visit.teacher.id)
    _fill(session, visit, class_, form)
    class_.course_id = _course(visit, form.course or visit.services.default_course.id).id
    session.add(class_)
    session.flush()
    visit.scope.log(session, f"Created the class {class_.name}", class_)
    return visit.done(f"/admin/classes/{class_.id}", "The class is ready for its learners.")


@router.get("/{class_id}")
async def class_page(visit: TheVisit, class_id: PathId) -> Response:
    def members(session: Session) -> Sequence[int]:
        query = select(LearnerRow.id).filter_by(class_id=visit.scope.class_(session, class_id).id)
        return session.exec(query.order_by(col(LearnerRow.id))).all()

    def work(session: Session, ids: Sequence[int]) -> dict[str, Any]:
        class_ = visit.scope.class_(session, class_id)
        courses = visit.services.class_courses.courses(session, class_id)
        some = progress.sample(ids)
        lessons = assignments.of_class(session, class_id, courses, some, limit=_ASSIGNMENTS_SHOWN)
        patterns = recall.histories(session, some, recall.ONLY_PATTERNS)
        return {
            "class": class_,
            "course": next(iter(courses.values())),
            "courses": courses.values(),
            "size": len(ids),
            "sampled": len(some),
            "hardest": trouble.hardest_words(session, courses, some),
            "confusions": trouble.confusions(session, courses, some, visit.now),
            "again": trouble.patterns_to_teach_again(session, courses, patterns),
            "lessons": lessons,
            "wordings": [
                (row, text_of(courses, row.course_id, row.item_id))
                for row in taught_to_the_tutor(session, AcceptedWordingRow, class_id)
            ],
            "answers": taught_to_the_tutor(session, KeptAnswerRow, class_id),
            "teachers": _teachers(session, visit),
        }

    database = visit.services.database
    ids = await database.read(members)
    # Side by side, since each spends much of its time waiting for the database.
    context, charts = await asyncio.gather(
        database.read(work, ids), database.read(progress.progress_of, ids, visit.now)
    )
    is_default = class_id == DEFAULT_CLASS_ID
    return await visit.page("class.html", is_default=is_default, progress=charts, **context)


@router.form("/{class_id}")
def save_class(
    session: Session, visit: TheVisit, class_id: PathId, form: Annotated[ClassDetails, Form()]
) -> Response:
    class_ = visit.scope.class_(session, class_id)
    _fill(session, visit, class_, form)
    teacher = _teachers(session, visit).get(class_.teacher_id or 0, "nobody")
    saved = f"Saved the class as {class_.name}, for {class_.audience}, taught by {teacher}"
    visit.scope.log(session, saved, class_)
    if form.course and form.course != visit.services.class_courses.taught_in(session, class_id).id:
        course = _course(visit, form.course)
        class_.course_id = course.id
        joining.put_on_course(session, class_)
        visit.scope.log(session, f"Changed the course to {course_name(course)}", class_)
        return visit.back(f"The class is saved. Its learners go on in {course_name(course)}.")
    return visit.back("The class is saved.")


@router.form("/{class_id}/remove")
def remove_class(session: Session, visit: TheVisit, class_id: PathId) -> Response:
    class_ = visit.scope.class_(session, class_id)
    if class_id == DEFAULT_CLASS_ID:
        raise UserError("this class is where new callers land, so it has to stay")
    if session.exec(select(LearnerRow.id).filter_by(class_id=class_id)).first():
        raise UserError("move its learners to another class first")
    session.delete(class_)
    visit.scope.log(session, f"Removed the class {class_.name}")
    return visit.done("/admin/classes", "The class is removed.")


@router.form("/{class_id}/assignments")
def assign(
    session: Session, visit: TheVisit, class_id: PathId, form: Annotated[Assignment, Form()]
) -> Response:
    class_ = visit.scope.class_(session, class_id)
    if form.due < visit.now.date():
        raise UserError("that date has passed; choose today or a later one")
    lesson = lesson_in(visit.services.class_courses.course(session, class_id), form.lesson)
    _assignment(session, visit, class_, lesson, taught_in_class=False).day = form.due
    visit.scope.log(session, f"Assigned “{title_of(lesson)}” for {short_day(form.due)}", class_)
    return visit.back("Assigned. The tutor opens with it when each learner next calls.")


@router.form("/{class_id}/taught")
def mark_taught(
    session: Session, visit: TheVisit, class_id: PathId, form: Annotated[Taught, Form()]
) -> Response:
    class_ = visit.scope.class_(session, class_id)
    course = visit.services.class_courses.course(session, class_id)
    lesson = lesson_in(course, form.lesson)
    if len(lesson.items) > _MOST_WORDS_TAUGHT:
        raise UserError(f"that list has over {_MOST_WORDS_TAUGHT} words; assign it instead")
    assignments.make_class_due(session, class_id, course, lesson, visit.now)
    _assignment(session, visit, class_, lesson, taught_in_class=True).day = visit.now.date()
    visit.scope.log(session, f"Marked “{title_of(lesson)}” as taught in class", class_)
    return visit.back("Its words are now due for review for the whole class.")


@router.page("/{class_id}/assignments/{assignment_id}", "assignment.html")
def who_has_done_it(
    session: Session, visit: TheVisit, class_id: PathId, assignment_id: PathId, page: PageNumber = 1
) -> dict[str, Any]:
    class_ = visit.scope.class_(session, class_id)
    row = _find(session, class_, assignment_id)
    courses = visit.services.class_courses.courses(session, class_id)
    found = page_in(roll.learner_ids(session, visit.scope, class_id, ""), page)
    matching = assignments.of_class(
        session, class_id, courses, found.rows, AssignmentRow.id == row.id
    )
    if not matching:
        raise HTTPException(404, "this lesson is no longer in the course")
    found = replace(found, rows=roll.learners_in_order(session, found.rows))
    return {"class": class_, "assignment": matching[0], "found": found}


@router.form("/{class_id}/assignments/{assignment_id}/remove")
def withdraw(
    session: Session, visit: TheVisit, class_id: PathId, assignment_id: PathId
) -> Response:
    class_ = visit.scope.class_(session, class_id)
    session.delete(row := _find(session, class_, assignment_id))
    visit.scope.log(session, f"Took the lesson {row.lesson_id} off the class's list", class_)
    return visit.done(f"/admin/classes/{class_id}", "The lesson is off the list.")


def _teachers(session: Session, visit: Visit) -> dict[int, str]:
    """The teachers to whom the signed-in teacher may hand a class."""
    rows = session.exec(select(TeacherRow).order_by(TeacherRow.username))
    return {row.id: row.name for row in (rows if visit.teacher.is_admin else [visit.teacher])}


def _course(visit: Visit, course_id: str) -> Course:
    if course_id not in visit.services.courses:
        raise UserError("choose a course from the list")
    return visit.services.courses[course_id]


def _fill(session: Session, visit: Visit, class_: ClassRow, form: ClassDetails) -> None:
    class_.name, class_.audience = form.name, form.audience or class_.audience
    if visit.teacher.is_admin:
        if form.teacher_id is not None and form.teacher_id not in _teachers(session, visit):
            raise UserError("that teacher's account has been removed; choose another")
        class_.teacher_id = form.teacher_id


def _assignment(
    session: Session, visit: Visit, class_: ClassRow, lesson: Lesson, *, taught_in_class: bool
) -> AssignmentRow:
    """Assign a lesson to a class. If it is already assigned, only its date changes."""
    course = visit.services.class_courses.taught_in(session, class_.id)
    key: dict[str, Any] = {"class_id": class_.id, "course_id": course.id}
    key |= {"lesson_id": lesson.id, "taught_in_class": taught_in_class}
    row = session.exec(select(AssignmentRow).filter_by(**key)).first() or AssignmentRow(**key)
    session.add(row)
    return row


def _find(session: Session, class_: ClassRow, assignment_id: int) -> AssignmentRow:
    row = session.get(AssignmentRow, assignment_id)
    if row is None or row.class_id != class_.id:
        raise HTTPException(404, "this class has no such assignment")
    return row
