"""Authenticates teachers' requests, by session cookie or API token, and checks CSRF tokens."""

import hmac
from typing import Annotated

from fastapi import Depends, HTTPException, Request, Response
from fastapi.security import APIKeyCookie, HTTPBearer

from app.core import origins
from app.core.digest import digest
from app.learning.scope import Scope
from app.services import Services
from app.storage.tables.console import TeacherRow
from app.storage.throttle import WINDOW, ThrottledError
from app.web.common import access, api_token
from app.web.common.wiring import TheWorker
from app.web.console import accounts

SESSION_COOKIE = "digame_teacher"


def set_cookie(response: Response, request: Request, name: str, value: str, life_s: int) -> None:
    response.set_cookie(
        name,
        value,
        max_age=life_s,
        httponly=True,
        samesite="lax",  # "strict" would sign out a teacher who follows a link from their mail
        secure=not origins.is_local(request),
    )


def set_session(response: Response, request: Request, token: str) -> None:
    life_s = int(accounts.SESSION_LIFE.total_seconds())
    set_cookie(response, request, SESSION_COOKIE, token, life_s)


async def authenticate(
    request: Request, services: Services, username: str, password: str
) -> TeacherRow | None:
    """Return the teacher if the password is theirs, or None. May raise ThrottledError."""
    cookie = request.cookies.get(_pass_cookie(username), "")
    guess = accounts.Guess(username, password, access.source_of(request), cookie)
    return await accounts.authenticate(services.database, guess, services.now())


async def remember_browser(
    response: Response, request: Request, services: Services, teacher: TeacherRow
) -> None:
    """Set a cookie that marks this browser as known, so others' guesses cannot lock it out."""
    name = _pass_cookie(teacher.username)
    old = request.cookies.get(name, "")
    cookie = await services.database.run(accounts.renew_pass, teacher.id, old, services.now())
    set_cookie(response, request, name, cookie, int(accounts.PASS_LIFE.total_seconds()))


def _pass_cookie(username: str) -> str:
    """The cookie that marks a known browser. Each teacher has one, as computers are shared."""
    return f"digame_known_{digest(accounts.normal_name(username))[:8]}"


def csrf_token(cookie: str) -> str:
    """The CSRF token for a session. Another site can send the cookie, but cannot read it."""
    return digest(f"csrf:{cookie}")


async def check_csrf(request: Request) -> None:
    if request.method in ("GET", "HEAD"):
        return
    cookie = request.cookies.get(SESSION_COOKIE)
    given = request.headers.get("x-csrf-token") or str((await request.form()).get("csrf"))
    if (
        not cookie
        or request.headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
        or not hmac.compare_digest(digest(given), digest(csrf_token(cookie)))
    ):
        raise HTTPException(403, "this form is out of date; reload the page and try again")


async def signed_in(request: Request, services: Services) -> Scope | None:
    """The scope of the teacher whose session this is. Refuses a change without its CSRF token."""
    cookie, now = request.cookies.get(SESSION_COOKIE), services.now()
    teacher = await services.database.read(accounts.teacher_of, cookie, now) if cookie else None
    if teacher is None:
        return None
    await check_csrf(request)
    return Scope(teacher.username, now, teacher)


# These two only describe the ways in to OpenAPI.
_TOKEN = HTTPBearer(scheme_name="token", description="DIGAME_API_TOKEN", auto_error=False)
_SESSION = APIKeyCookie(
    name=SESSION_COOKIE,
    scheme_name="teacher",
    description="A signed-in teacher, who sees their own classes. To change anything, also send "
    "X-CSRF-Token with the content of the `csrf-token` meta tag of any page under /admin.",
    auto_error=False,
)
WAYS_IN = [Depends(_TOKEN), Depends(_SESSION)]


async def api_scope(request: Request, worker: TheWorker) -> Scope:
    try:
        if await api_token.is_right(access.bearer(request), request, worker):
            return Scope("the API token", worker.services.now())
    except ThrottledError as error:
        raise HTTPException(429, str(error), {"Retry-After": str(WINDOW.seconds)}) from None
    if scope := await signed_in(request, worker.services):
        return scope
    raise HTTPException(
        401,
        "send DIGAME_API_TOKEN as a bearer token, or sign in at /admin",
        {"WWW-Authenticate": "Bearer"},
    )


ApiScope = Annotated[Scope, Depends(api_scope)]
