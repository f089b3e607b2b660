"""The page on which administrators add teachers, reset their passwords and remove them."""

from collections import defaultdict
from typing import Annotated, Any

from fastapi import Form, HTTPException, Response
from sqlmodel import Session, select

from app.core.errors import UserError
from app.learning.scope import PathId
from app.storage.tables.console import ClassRow, TeacherRow
from app.web.console import accounts
from app.web.console.fields import Fields, Name, OrBlank, RowId
from app.web.console.visit import PageRouter, TheVisit, Visit

router = PageRouter("/teachers", administrators_only=True)


class PasswordForm(Fields):
    password: str


class NewTeacher(PasswordForm):
    name: Name
    username: Name
    is_admin: bool = False


class Removal(Fields):
    successor_id: OrBlank[RowId] = None  # who takes over their classes


@router.page("", "teachers.html")
def teachers(session: Session, visit: TheVisit) -> dict[str, Any]:
    classes = defaultdict(list)
    for class_ in visit.scope.classes(session):
        classes[class_.teacher_id].append(class_)
    rows = session.exec(select(TeacherRow))
    return {"teachers": sorted(rows, key=lambda row: row.name.casefold()), "classes": classes}


@router.post("")
async def add(visit: TheVisit, form: Annotated[NewTeacher, Form()]) -> Response:
    password_hash, scope = await accounts.hash_password(form.password), visit.scope

    def work(session: Session) -> str:
        zone = visit.teacher.timezone
        teacher = accounts.add_teacher(session, scope, form.username, password_hash, zone)
        teacher.name = form.name
        if form.is_admin:
            accounts.make_administrator(session, scope, teacher)
        return teacher.username

    username = await visit.services.database.run(work)
    return visit.done("/admin/teachers", f"{form.name} can now sign in as {username}.")


@router.post("/{row_id}/password")
async def reset_password(
    visit: TheVisit, row_id: PathId, form: Annotated[PasswordForm, Form()]
) -> Response:
    password_hash = await accounts.hash_password(form.password)

    def work(session: Session) -> str:
        teacher = _colleague(session, visit, row_id)
        accounts.set_password(session, visit.scope, teacher, password_hash)
        return teacher.name

    name = await visit.services.database.run(work)
    return visit.done("/admin/teachers", f"{name} has a new password, and is signed out.")


@router.form("/{row_id}/remove")
def remove(
    session: Session, visit: TheVisit, row_id: PathId, form: Annotated[Removal, Form()]
) -> Response:
    teacher = _colleague(session, visit, row_id)
    if form.successor_id is not None:
        successor = session.get(TeacherRow, form.successor_id)
        if successor is None or successor is teacher:
            raise UserError("choose another teacher for their classes")
        for class_ in session.exec(select(ClassRow).filter_by(teacher_id=teacher.id)).all():
            class_.teacher_id = successor.id
            visit.scope.log(session, f"Handed {class_.name} to {successor.name}", class_)
        session.flush()
    accounts.remove_teacher(session, visit.scope, teacher)
    return visit.done("/admin/teachers", f"{teacher.name} can no longer sign in.")


def _colleague(session: Session, visit: Visit, teacher_id: int) -> TeacherRow:
    """Another teacher's account. Nobody removes their own, so an administrator always remains."""
    if teacher_id == visit.teacher.id:
        raise UserError("that is your own account; ask another administrator")
    teacher = session.get(TeacherRow, teacher_id)
    if teacher is None or session.get(TeacherRow, visit.teacher.id) is None:
        raise HTTPException(404, "that account has been removed")
    return teacher
