"""The browser phone's routes. `app/web/phone/visitors.py` says who is let in, and as whom."""

import secrets
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Form, HTTPException, Query, Request, Response, WebSocket
from fastapi.responses import RedirectResponse
from sqlmodel import Session

from app.core.messages import N_, gettext_in
from app.features.coach import page as coach_page
from app.features.coach import store
from app.learning.scope import MAX_ID
from app.outreach.limits import has_minutes
from app.storage import browser_sessions, call_parts, calls
from app.storage.tables import Channel, NumberRow
from app.storage.throttle import ThrottledError
from app.telephony.twilio.socket import serve_stream
from app.web.common import access, api_token
from app.web.common.wiring import TheWorker
from app.web.phone import own_calls, own_page, pages, visitors
from app.web.phone.visitors import BROWSER, LEARNER, OPERATOR, TheVisitor, address_of, visitor_of
from call_flows.contract.effects import Button

STATIC = Path(__file__).parent / "static"
router = APIRouter(prefix="/phone", include_in_schema=False)

# The page translates the reasons for a refusal.
_STARTING = N_("The tutor is still starting. Try again in a minute.")
_BUSY = N_("The tutor has all its lines busy. Try again in a minute.")


@router.get("")
async def page(request: Request, worker: TheWorker) -> Response:
    if visitor := await visitor_of(request, worker):
        return pages.render("phone.html", visitor.language)
    return _to_sign_in()


@router.get("/sign-in")
async def sign_in_page(request: Request) -> Response:
    language = pages.browsers_language(request)
    return pages.render("sign_in.html", language, nonce=browser_sessions.new_nonce())


@router.post("/sign-in")
async def sign_in(
    request: Request,
    worker: TheWorker,
    code: Annotated[str, Form()] = "",
    token: Annotated[str, Form()] = "",
    nonce: Annotated[str, Form()] = "",
) -> Response:
    """Sign in a learner by their code, or the operator by the API token."""
    if not visitors.is_from_our_page(request, worker):
        raise HTTPException(403, "Sign in on the tutor's own page.")
    database, now = worker.services.database, worker.services.now()
    response = RedirectResponse("/phone", 303)
    try:
        if token:
            if not await api_token.is_right(token.strip(), request, worker):
                return _to_sign_in("#refused")
            OPERATOR.set(await visitors.operators_pass(worker), request, response)
        elif secret := await database.run(
            browser_sessions.begin, code, nonce, access.source_of(request), now
        ):
            if (earlier := LEARNER.of(request)) != secret:
                await database.run(browser_sessions.end, earlier)
            LEARNER.set(secret, request, response)
        else:
            return _to_sign_in("#wrong-code")
    except ThrottledError:
        return _to_sign_in("#throttled" if token else "#too-many-codes")
    return response


@router.post("/sign-out", status_code=204)
async def sign_out(request: Request, response: Response, worker: TheWorker, _: TheVisitor) -> None:
    await worker.services.database.run(browser_sessions.end, LEARNER.of(request))
    LEARNER.delete(response)
    OPERATOR.delete(response)


@router.get("/me")
async def me(visitor: TheVisitor, worker: TheWorker) -> own_page.ProgressSummary:
    def work(session: Session) -> own_page.ProgressSummary:
        if learner := visitor.learner(session):
            signed_in = visitor.signed_in_as is not None
            return own_page.summary_of(session, learner, worker.services, signed_in=signed_in)
        return own_page.ProgressSummary()

    return await worker.services.database.read(work)


@router.post("/calls")
async def place_call(
    request: Request,
    response: Response,
    visitor: TheVisitor,
    worker: TheWorker,
    coach: bool = False,
) -> dict[str, Any]:
    if await worker.free_capacity() <= 0:
        raise HTTPException(503, _STARTING if worker.engines is None else _BUSY)
    sid, database, now = (
        f"CA{secrets.token_hex(16)}",
        worker.services.database,
        worker.services.now(),
    )
    if learner := visitor.signed_in_as:
        if not await database.read(
            has_minutes, learner.number_id, worker.settings, now, verified=True
        ):
            raise HTTPException(429, N_("You have used today’s minutes. Call again tomorrow."))
        token = await database.run(browser_sessions.expect_call, sid, learner, now)
    else:
        browser = visitor.browser or secrets.token_urlsafe(32)
        BROWSER.set(browser, request, response)
        token = await worker.expect_call(sid, Channel.BROWSER, address_of(browser))
    if coach:
        await database.run(store.request, sid, now)
    return {"callSid": sid, "path": "/phone/media", "parameters": {"token": token}}


@router.get("/calls/{sid}")
async def read_call(sid: str, visitor: TheVisitor, worker: TheWorker) -> own_calls.OwnCallView:
    gettext = gettext_in(visitor.language)

    def work(session: Session) -> own_calls.OwnCallView:
        call, learner = calls.call_by_sid(session, sid), visitor.signed_in_as
        if call and learner and learner.id in call_parts.parts_in(session, call):
            return own_calls.own_view(session, call, learner.id, gettext)
        number = session.get(NumberRow, call.number_id) if call and call.number_id else None
        if call and number and not learner and number.address == address_of(visitor.browser):
            return own_calls.own_view(session, call, None, gettext)
        raise HTTPException(404, N_("You placed no such call."))

    return await worker.services.database.read(work)


@router.get("/history")
async def read_past_calls(
    visitor: TheVisitor,
    worker: TheWorker,
    before: Annotated[int | None, Query(ge=0, le=MAX_ID)] = None,
) -> own_calls.PastCalls:
    def work(session: Session) -> own_calls.PastCalls:
        if learner := visitor.learner(session):
            return own_calls.past_calls(session, learner.id, before)
        return own_calls.PastCalls()

    return await worker.services.database.read(work)


@router.get("/coach")
async def read_coach(visitor: TheVisitor, worker: TheWorker) -> coach_page.CoachView | None:
    def work(session: Session) -> coach_page.CoachView | None:
        learner, gettext = visitor.learner(session), gettext_in(visitor.language)
        return (
            coach_page.view(session, learner.id, worker.services.now(), gettext)
            if learner
            else None
        )

    return await worker.services.database.read(work)


@router.post("/coach/{button}", status_code=204)
async def press(button: Button, visitor: TheVisitor, worker: TheWorker) -> None:
    def work(session: Session) -> bool:
        learner = visitor.learner(session)
        return learner is not None and coach_page.press(session, learner.id, button)

    if not await worker.services.database.run(work):
        raise HTTPException(409, N_("The coach is not listening."))


@router.post("/forget", status_code=204)
async def forget(response: Response, _: TheVisitor) -> None:
    BROWSER.delete(response)


@router.websocket("/media")
async def media(websocket: WebSocket, worker: TheWorker) -> None:
    if await visitor_of(websocket, worker):
        await serve_stream(worker, websocket, Channel.BROWSER)
    else:
        await websocket.close()


def _to_sign_in(notice: str = "") -> Response:
    return RedirectResponse(f"/phone/sign-in{notice}", 303)
