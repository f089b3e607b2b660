"""A teacher's own name, phone, hours and password."""

from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from fastapi import Form, Response
from fastapi.responses import RedirectResponse
from sqlmodel import Session

from app.core.errors import UserError
from app.storage.tables.console import TeacherRow
from app.web.console import accounts, identity
from app.web.console.fields import ClockTime, Fields, Name, OrBlank, typed_phone
from app.web.console.visit import PageRouter, TheVisit

router = PageRouter()


class Profile(Fields):
    name: Name
    timezone: ZoneInfo
    phone: OrBlank[str] = None
    hours_from: OrBlank[ClockTime] = None
    hours_until: OrBlank[ClockTime] = None
    days: frozenset[Literal["1", "2", "3", "4", "5", "6", "7"]] = frozenset()


class NewPassword(Fields):
    current_password: str
    new_password: str


@router.get("/account")
async def account(visit: TheVisit) -> Response:
    return await visit.page("account.html")


@router.form("/account")
def save_account(session: Session, visit: TheVisit, form: Annotated[Profile, Form()]) -> Response:
    phone = typed_phone(form.phone, visit.services.settings) if form.phone else None
    if form.hours_from or form.hours_until:
        if not (form.hours_from and form.hours_until and form.hours_from < form.hours_until):
            raise UserError("give hours that start before they end, or leave both empty")
        if not phone or not form.days:
            raise UserError("to take calls, also give your phone number and at least one day")
    teacher = session.get_one(TeacherRow, visit.teacher.id)
    teacher.name, teacher.phone, teacher.timezone = form.name, phone, str(form.timezone)
    teacher.hours_from, teacher.hours_until = form.hours_from, form.hours_until
    teacher.hours_days = "".join(sorted(form.days))
    visit.scope.log(session, "Changed their own name, phone or hours")
    return visit.done("/admin/account", "Your details are saved.")


@router.post("/account/password")
async def change_password(visit: TheVisit, form: Annotated[NewPassword, Form()]) -> Response:
    database, scope = visit.services.database, visit.scope
    username = visit.teacher.username
    if not await identity.authenticate(
        visit.request, visit.services, username, form.current_password
    ):
        raise UserError("that is not your current password")
    password_hash = await accounts.hash_password(form.new_password)

    def work(session: Session) -> str:
        teacher = session.get_one(TeacherRow, visit.teacher.id)
        accounts.set_password(session, scope, teacher, password_hash)
        return accounts.begin_session(session, teacher.id, scope.now)

    response = visit.done("/admin/account", "Password changed. Other devices are signed out.")
    identity.set_session(response, visit.request, await database.run(work))
    await identity.remember_browser(response, visit.request, visit.services, visit.teacher)
    return response


@router.post("/sign-out")
async def sign_out(visit: TheVisit) -> Response:
    token = visit.request.cookies[identity.SESSION_COOKIE]
    await visit.services.database.run(accounts.end_session, token)
    response = RedirectResponse("/admin/sign-in", 303)
    response.delete_cookie(identity.SESSION_COOKIE)
    return response
