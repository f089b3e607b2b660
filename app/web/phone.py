"""The browser phone. A browser is a learner of its own, and can never be a real number's."""

import hmac
import secrets
from collections import deque
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response, WebSocket
from fastapi.responses import FileResponse, RedirectResponse
from sqlmodel import Session
from starlette.requests import HTTPConnection

from app.digest import digest
from app.service import Service
from app.storage import calls
from app.storage.tables import Channel, NumberRow
from app.web import access
from app.web.views import CallView, call_view
from app.web.wiring import TheService

STATIC = Path(__file__).parent.parent / "phone" / "static"
router = APIRouter(prefix="/phone", include_in_schema=False)

_BROWSER_COOKIE, _SIGN_IN_COOKIE = "digame_browser", "digame_sign_in"
_BROWSER_LIFE, _SIGN_IN_LIFE = timedelta(days=400), timedelta(hours=12)
_REFUSALS_A_MINUTE = 10


def _is_admitted(connection: HTTPConnection, service: Service) -> bool:
    if access.is_local(connection):
        return True
    own = {connection.headers.get("host"), urlsplit(service.settings.public_url or "").netloc}
    if any(
        origin.partition("://")[2] not in own for origin in connection.headers.getlist("origin")
    ):
        return False
    cookie = connection.cookies.get(_SIGN_IN_COOKIE, "")
    expiry = cookie.partition(".")[0]
    return (
        service.settings.api_token is not None
        and hmac.compare_digest(digest(cookie), digest(_pass(expiry, service)))
        and int(expiry) > service.school.now().timestamp()
    )


def _pass(expiry: str, service: Service) -> str:
    """Signed with the API token, so that changing the token signs everyone out."""
    key = service.settings.api_token.get_secret_value() if service.settings.api_token else ""
    return f"{expiry}.{hmac.digest(key.encode(), expiry.encode(), 'sha256').hex()}"


async def _admit(request: Request, service: TheService) -> None:
    if not _is_admitted(request, service):
        raise HTTPException(401, "Sign in first.")


def _address(browser: str) -> str:
    return f"browser:{digest(browser)}"


def _set_cookie(
    response: Response, request: Request, name: str, value: str, life: timedelta
) -> None:
    response.set_cookie(
        name,
        value,
        max_age=int(life.total_seconds()),
        path="/phone",
        httponly=True,
        samesite="strict",
        secure=not access.is_local(request),  # elsewhere, a microphone needs HTTPS anyway
    )


@router.get("")
async def page(request: Request, service: TheService) -> Response:
    if _is_admitted(request, service):
        return FileResponse(STATIC / "index.html")
    return RedirectResponse("/phone/sign-in", 303)


@router.get("/sign-in")
async def sign_in_page() -> Response:
    return FileResponse(STATIC / "sign-in.html")


@router.post("/sign-in")
async def sign_in(
    request: Request, service: TheService, token: Annotated[str, Form()] = ""
) -> Response:
    now = service.school.now()
    refusals: deque[datetime] = request.app.state.sign_in_refusals
    while refusals and now - refusals[0] > timedelta(minutes=1):
        refusals.popleft()
    if len(refusals) >= _REFUSALS_A_MINUTE:
        return RedirectResponse("/phone/sign-in#throttled", 303)
    if not access.is_api_token(token.strip(), service.settings):
        refusals.append(now)
        return RedirectResponse("/phone/sign-in#refused", 303)
    response = RedirectResponse("/phone", 303)
    expiry = str(int((now + _SIGN_IN_LIFE).timestamp()))
    _set_cookie(response, request, _SIGN_IN_COOKIE, _pass(expiry, service), _SIGN_IN_LIFE)
    return response


@router.post("/calls", dependencies=[Depends(_admit)])
async def place_call(request: Request, response: Response, service: TheService) -> dict[str, Any]:
    if not service.can_take_a_call:
        state = "is still starting" if service.engines is None else "has all its lines busy"
        raise HTTPException(503, f"The tutor {state}. Try again in a minute.")
    browser = request.cookies.get(_BROWSER_COOKIE) or secrets.token_urlsafe(32)
    _set_cookie(response, request, _BROWSER_COOKIE, browser, _BROWSER_LIFE)
    sid = f"CA{secrets.token_hex(16)}"
    token = await service.expect_call(sid, Channel.BROWSER, _address(browser))
    return {"callSid": sid, "path": "/phone/media", "parameters": {"token": token}}


@router.get("/calls/{sid}", dependencies=[Depends(_admit)])
async def read_call(sid: str, request: Request, service: TheService) -> CallView:
    address = _address(request.cookies.get(_BROWSER_COOKIE, ""))

    def work(session: Session) -> CallView:
        call = calls.call_by_sid(session, sid)
        if (
            call
            and call.number_id
            and session.get_one(NumberRow, call.number_id).address == address
        ):
            return call_view(session, call)
        raise HTTPException(404, "This browser placed no such call.")

    return await service.school.database.run(work)


@router.post("/forget", status_code=204, dependencies=[Depends(_admit)])
async def forget(response: Response) -> None:
    response.delete_cookie(_BROWSER_COOKIE, path="/phone")


@router.websocket("/media")
async def media(websocket: WebSocket, service: TheService) -> None:
    if _is_admitted(websocket, service):
        await service.take_call(websocket, Channel.BROWSER)
    else:
        await websocket.close()
