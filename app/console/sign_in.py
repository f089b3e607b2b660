"""The pages that need no session: signing in, and creating the first administrator."""

import logging
import secrets
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from sqlmodel import Session

from app.console import accounts, identity
from app.console.fields import Fields
from app.console.rendering import render
from app.console.scope import Scope
from app.console.visit import PageRoute, own_path
from app.errors import UserError
from app.school import School
from app.storage.tables.console import TeacherRow
from app.storage.throttle import ThrottledError
from app.web.wiring import TheService

log = logging.getLogger(__name__)


async def offer_setup(school: School, origin: str) -> None:
    """At each start until there is an administrator, print a link that creates one."""
    if path := await school.database.run(accounts.new_setup_path, school.now()):
        log.info("Create the administrator with this one-time link: %s%s", origin, path)


async def _check_form(request: Request) -> None:
    if request.method == "POST" and identity.SESSION_COOKIE not in request.cookies:
        raise HTTPException(403, "signing in needs cookies and, from another machine, HTTPS")
    await identity.check_csrf(request)


router = APIRouter(
    prefix="/admin",
    route_class=PageRoute,
    dependencies=[Depends(_check_form)],
    include_in_schema=False,
)


class Credentials(Fields):
    username: str = ""
    password: str = ""
    next: str = "/admin"


@router.get("/sign-in")
async def sign_in_page(request: Request, service: TheService, next: str = "/admin") -> Response:
    is_set_up = await service.school.database.read(accounts.has_administrator)
    return await _form(request, "sign_in.html", Credentials(next=next), is_set_up=is_set_up)


@router.post("/sign-in")
async def sign_in(
    request: Request, service: TheService, given: Annotated[Credentials, Form()]
) -> Response:
    school = service.school
    status, problem = 401, "that name and password do not match"
    try:
        teacher = await identity.authenticate(request, school, given.username, given.password)
    except ThrottledError as error:
        teacher, status, problem = None, 429, str(error)
    if teacher is None:
        return await _form(request, "sign_in.html", given, status, problem, is_set_up=True)
    return await _let_in(request, school, teacher, own_path(given.next))


@router.get("/setup/{token}")
async def setup_page(token: str, request: Request, service: TheService) -> Response:
    await service.school.database.read(_check_link, token, service.school)
    return await _form(request, "setup.html", Credentials())


@router.post("/setup/{token}")
async def set_up(
    token: str, request: Request, service: TheService, given: Annotated[Credentials, Form()]
) -> Response:
    school = service.school
    await school.database.read(_check_link, token, school)

    def work(session: Session, password_hash: str) -> TeacherRow:
        _check_link(session, token, school)
        scope, zone = Scope("the set-up link", school.now()), str(school.settings.timezone)
        teacher = accounts.add_teacher(session, scope, given.username, password_hash, zone)
        accounts.make_administrator(session, scope, teacher)
        return teacher

    try:
        teacher = await school.database.run(work, await accounts.hash_password(given.password))
    except UserError as error:
        return await _form(request, "setup.html", given, 422, str(error))
    return await _let_in(request, school, teacher, "/admin")


async def _let_in(request: Request, school: School, teacher: TeacherRow, path: str) -> Response:
    """Begin a session with a new token, so that a cookie planted beforehand is worth nothing."""
    token = await school.database.run(accounts.begin_session, teacher.id, school.now())
    response = RedirectResponse(path, 303)
    identity.set_session(response, request, token)
    await identity.remember_browser(response, request, school, teacher)
    return response


def _check_link(session: Session, token: str, school: School) -> None:
    if not accounts.opens_setup(session, token, school.now()):
        raise HTTPException(404, "this link has been used, or is over a day old")


async def _form(
    request: Request,
    template: str,
    given: Credentials,
    status: int = 200,
    problem: str = "",
    **context: Any,
) -> Response:
    """Before there is a session, its cookie holds a random value for the CSRF token to match."""
    cookie = request.cookies.get(identity.SESSION_COOKIE) or secrets.token_urlsafe(32)
    csrf = identity.csrf_token(cookie)
    response = await render(template, status, csrf=csrf, given=given, problem=problem, **context)
    identity.set_session(response, request, cookie)
    return response
