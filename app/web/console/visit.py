"""`Visit`, a signed-in teacher's request for a page, and the routers that require one."""

import re
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from inspect import signature
from typing import Annotated, Any
from urllib.parse import quote, unquote, urlsplit
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException as StarletteHTTPException

from app.core.errors import ConfirmationNeededError, ConflictError, UserError
from app.learning.scope import Scope
from app.services import Services
from app.storage.tables.console import TeacherRow
from app.web.common.wiring import TheWorker
from app.web.console import identity
from app.web.console.formatting import sentence
from app.web.console.rendering import render
from app.web.console.setting_names import in_plain_words

_NOTICE_COOKIE = "digame_notice"
_LONGEST_NOTICE_CHARS = 300  # a cookie holds 4 kB


@dataclass(frozen=True, slots=True)
class Visit:
    """One request by a signed-in teacher. Its `scope` limits queries to their classes."""

    request: Request
    services: Services
    scope: Scope
    teacher: TeacherRow

    @property
    def now(self) -> datetime:
        """The present time, in the teacher's time zone."""
        return self.scope.now.astimezone(ZoneInfo(self.teacher.timezone))

    async def page(self, template: str, status: int = 200, /, **context: Any) -> Response:
        """Render a template, which also gets `teacher`, `now`, `url`, `csrf` and `notice`."""
        request = self.request
        notice = "" if _is_scripted(request) else unquote(request.cookies.get(_NOTICE_COOKIE, ""))
        response = await render(
            template,
            status,
            teacher=self.teacher,
            now=self.now,
            url=request.url,
            csrf=identity.csrf_token(request.cookies[identity.SESSION_COOKIE]),
            notice=notice,
            **context,
        )
        if notice:
            response.delete_cookie(_NOTICE_COOKIE)
        return response

    def done(self, path: str, notice: str) -> Response:
        """Answer a form by redirecting to a page, which shows a notice of what was done."""
        response = (
            JSONResponse({"location": path})
            if _is_scripted(self.request)
            else RedirectResponse(path, 303)
        )
        value = quote(in_plain_words(notice)[:_LONGEST_NOTICE_CHARS])
        identity.set_cookie(response, self.request, _NOTICE_COOKIE, value, life_s=60)
        return response

    def back(self, notice: str) -> Response:
        """Like `done`, but return to the page that the form was on."""
        referer = urlsplit(self.request.headers.get("referer", ""))
        return self.done(own_path(f"{referer.path}?{referer.query}".rstrip("?")), notice)


def own_path(path: str) -> str:
    """Keep a path only if it is the console's, so that no link can redirect to another site."""
    return path if re.fullmatch(r"/admin([/?][\x21-\x7e]*)?", path) else "/admin"


async def _visit(request: Request, worker: TheWorker) -> Visit:
    scope = await identity.signed_in(request, worker.services)
    if scope is None or scope.teacher is None:
        raise HTTPException(401, "you are signed out; sign in again in another tab, and reload")
    request.state.visit = visit = Visit(request, worker.services, scope, scope.teacher)
    return visit


TheVisit = Annotated[Visit, Depends(_visit)]


async def _administrator(visit: TheVisit) -> None:
    if not visit.teacher.is_admin:
        raise HTTPException(403, "this is for administrators")


class PageRoute(APIRoute):
    """A route that shows a refusal as a page, or returns it to the script that sent the form."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_or_explain(request: Request) -> Response:
            try:
                return await handle(request)
            except ConfirmationNeededError as error:
                return await _ask_to_confirm(request, error)
            except ConflictError as error:
                return await _refusal(request, 409, str(error))
            except UserError as error:
                return await _refusal(request, 422, str(error))
            except RequestValidationError as error:
                problem = error.errors()[0]
                field = str(problem["loc"][-1]).replace("_", " ")
                fix = problem["msg"].removeprefix("Value error, ")
                return await _refusal(request, 422, f"{field}: {fix[:1].lower()}{fix[1:]}")
            except StarletteHTTPException as error:
                return await _refusal(request, error.status_code, error.detail)

        return handle_or_explain


class PageRouter(APIRouter):
    """A router for /admin. Its routes need a session, and changes need the CSRF token.

    Most routes are one transaction. `page` and `form` make such a route from a plain function,
    which takes the database's `session`, then `visit`, then any other parameters of FastAPI's.
    """

    def __init__(self, prefix: str = "", *, administrators_only: bool = False) -> None:
        super().__init__(
            prefix=f"/admin{prefix}",
            route_class=PageRoute,
            dependencies=[Depends(_administrator if administrators_only else _visit)],
            include_in_schema=False,
        )

    def page(self, path: str, template: str) -> Callable[[Callable[..., dict[str, Any]]], object]:
        """Serve GET with a function that reads a snapshot, and returns the template's values."""

        async def show(read: Callable[..., Any], /, visit: Visit, **given: Any) -> Response:
            values = await visit.services.database.read(read, visit, **given)
            return await visit.page(template, **values)

        return lambda read: self.get(path)(_endpoint(show, read))

    def form(self, path: str) -> Callable[[Callable[..., Response]], object]:
        """Serve POST with a function that may be run again, so changes only the database."""

        async def save(write: Callable[..., Response], /, visit: Visit, **given: Any) -> Response:
            return await visit.services.database.run(write, visit, **given)

        return lambda write: self.post(path)(_endpoint(save, write))


def _endpoint(run: Callable[..., Any], work: Callable[..., Any]) -> Any:
    """`run` applied to `work`. FastAPI sees the parameters of `work` that follow the session."""
    endpoint: Any = partial(run, work)
    endpoint.__signature__ = signature(partial(work, None)).replace(return_annotation=Response)
    return endpoint


async def _ask_to_confirm(request: Request, error: ConfirmationNeededError) -> Response:
    """Offer a button that sends the form again, with the confirmation."""
    button = {"name": error.field, "value": error.value, "label": error.label}
    if _is_scripted(request):
        return JSONResponse({"detail": sentence(str(error)), "confirm": button}, 409)
    sent = (await request.form()).multi_items()
    fields = [(name, value) for name, value in sent if name not in ("csrf", error.field)]
    visit: Visit = request.state.visit
    return await visit.page("confirm.html", 409, message=str(error), button=button, fields=fields)


async def _refusal(request: Request, status: int, message: str) -> Response:
    if _is_scripted(request):
        return JSONResponse({"detail": sentence(message)}, status)
    if status == 401:
        url = request.url
        wanted = f"{url.path}?{url.query}".rstrip("?") if request.method == "GET" else "/admin"
        return RedirectResponse(f"/admin/sign-in?next={quote(wanted)}", 303)
    if visit := getattr(request.state, "visit", None):
        page: Response = await visit.page("refusal.html", status, code=status, message=message)
        return page
    return await render("closed.html", status, message=message)


def _is_scripted(request: Request) -> bool:
    return request.headers.get("x-requested-with") == "fetch"
