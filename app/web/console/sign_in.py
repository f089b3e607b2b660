"""The pages that need no session: signing in, and creating the first administrator."""

import logging
import secrets
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from sqlmodel import Session

from app.core.errors import UserError
from app.learning.scope import Scope
from app.services import Services
from app.storage.tables.console import TeacherRow
from app.storage.throttle import ThrottledError
from app.web.common.wiring import TheWorker
from app.web.console import accounts, identity
from app.web.console.fields import Fields
from app.web.console.rendering import render
from app.web.console.visit import PageRoute, own_path

log = logging.getLogger(__name__)


async def offer_setup(services: Services, origin: str) -> None:
    """At each start until there is an administrator, print a link that creates one."""
    if path := await services.database.run(accounts.new_setup_path, services.now()):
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
async def sign_in_page(request: Request, worker: TheWorker, next: str = "/admin") -> Response:
    is_set_up = await worker.services.database.read(accounts.has_administrator)
    return await _form(request, "sign_in.html", Credentials(next=next), is_set_up=is_set_up)


@router.post("/sign-in")
async def sign_in(
    request: Request, worker: TheWorker, given: Annotated[Credentials, Form()]
) -> Response:
    services = worker.services
    status, problem = 401, "that name and password do not match"
    try:
        teacher = await identity.authenticate(request, services, given.username, given.password)
    except ThrottledError as error:
        teacher, status, problem = None, 429, str(error)
    if teacher is None:
        return await _form(request, "sign_in.html", given, status, problem, is_set_up=True)
    return await _let_in(request, services, teacher, own_path(given.next))


@router.get("/setup/{token}")
async def setup_page(token: str, request: Request, worker: TheWorker) -> Response:
    await worker.services.database.read(_check_link, token, worker.services)
    return await _form(request, "setup.html", Credentials())


@router.post("/setup/{token}")
async def set_up(
    token: str, request: Request, worker: TheWorker, given: Annotated[Credentials, Form()]
) -> Response:
    services = worker.services
    await services.database.read(_check_link, token, services)

    def work(session: Session, password_hash: str) -> TeacherRow:
        _check_link(session, token, services)
        scope, zone = Scope("the set-up link", services.now()), str(services.settings.timezone)
        teacher = accounts.add_teacher(session, scope, given.username, password_hash, zone)
        accounts.make_administrator(session, scope, teacher)
        return teacher

    try:
        teacher = await services.database.run(work, await accounts.hash_password(given.password))
    except UserError as error:
        return await _form(request, "setup.html", given, 422, str(error))
    return await _let_in(request, services, teacher, "/admin")


async def _let_in(request: Request, services: Services, teacher: TeacherRow, path: str) -> Response:
    """Sign a teacher in. The session's token is new, which prevents session fixation."""
    token = await services.database.run(accounts.begin_session, teacher.id, services.now())
    response = RedirectResponse(path, 303)
    identity.set_session(response, request, token)
    await identity.remember_browser(response, request, services, teacher)
    return response


def _check_link(session: Session, token: str, services: Services) -> None:
    if not accounts.opens_setup(session, token, services.now()):
        raise HTTPException(404, "this link has been used, or is over a day old")


async def _form(
    request: Request,
    template: str,
    given: Credentials,
    status: int = 200,
    problem: str = "",
    **context: Any,
) -> Response:
    """Show a signed-out form. With no session yet, a random cookie backs its CSRF token."""
    cookie = request.cookies.get(identity.SESSION_COOKIE) or secrets.token_urlsafe(32)
    csrf = identity.csrf_token(cookie)
    response = await render(template, status, csrf=csrf, given=given, problem=problem, **context)
    identity.set_session(response, request, cookie)
    return response
