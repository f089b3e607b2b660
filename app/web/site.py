"""The web application, and the server that runs it."""

import logging
from collections.abc import Awaitable, Callable
from pathlib import Path

import uvicorn
from fastapi import Depends, FastAPI, Request, Response, WebSocket, status
from fastapi.exceptions import RequestValidationError
from fastapi.requests import HTTPConnection
from fastapi.responses import JSONResponse, PlainTextResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from app.call.worker import Worker
from app.core.messages import N_
from app.storage.database import UNAVAILABLE, cause_of
from app.telephony.twilio import webhooks
from app.telephony.twilio.socket import BatchingProtocol
from app.telephony.twilio.stream import MAX_MESSAGE_BYTES
from app.web import api
from app.web.common import bad_text
from app.web.common.deadlines import DeadlineProtocol, with_deadlines
from app.web.console import (
    account,
    calls,
    changes,
    classes,
    key_card,
    learner_forms,
    learners,
    merge_pages,
    notes,
    report_pages,
    sign_in,
    teachers,
    today,
    transcript,
)
from app.web.material import exports, import_api, roster_pages, word_pages
from app.web.operations import data_routes, metrics, pages
from app.web.phone import routes

log = logging.getLogger(__name__)

_ROUTE_MODULES = (  # each has a `router`
    *(
        api,
        import_api,
        routes,
        webhooks,
        sign_in,
        today,
        calls,
        transcript,
        notes,
        learners,
        learner_forms,
    ),
    *(classes, account, key_card, changes, word_pages, roster_pages, exports, pages, metrics),
    *(merge_pages, teachers, report_pages),
)
_LARGEST_BODY_BYTES = 65_536  # Twilio's webhooks are about 2 kB
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def build_site(worker: Worker) -> FastAPI:
    site = FastAPI(
        title="Dígame",
        openapi_url="/api/openapi.json",
        docs_url=None,  # the interactive docs would load their scripts from a CDN
        redoc_url=None,
        max_body_size=_LARGEST_BODY_BYTES,
        dependencies=[Depends(bad_text.refuse_broken_characters)],
        exception_handlers={RequestValidationError: bad_text.explain_invalid_request},
    )
    site.state.worker = worker
    for module in _ROUTE_MODULES:
        site.include_router(module.router)
    site.include_router(data_routes.pages)
    site.include_router(data_routes.api)
    site.mount("/phone/static", StaticFiles(directory=routes.STATIC))
    site.mount("/admin/static", StaticFiles(directory=Path(__file__).parent / "console/static"))
    site.middleware("http")(_secure)
    site.add_exception_handler(ClientDisconnect, lambda *_: Response(status_code=408))
    for error in UNAVAILABLE:
        site.add_exception_handler(error, _without_a_database)  # type: ignore[arg-type]

    @site.get("/health")
    async def health() -> Response:
        """Answer 200 if calls can be taken; 503 while starting, draining or with no database."""
        if worker.draining:
            return JSONResponse({"status": "draining", "calls": worker.calls_in_hand}, 503)
        if worker.engines is None:
            return JSONResponse({"status": "starting"}, 503)
        if worker.services.database.failure is not None:
            return JSONResponse({"status": "no database", "calls": worker.calls_in_hand}, 503)
        return JSONResponse({"status": "ready", "calls": worker.calls_in_hand})

    @site.get("/", include_in_schema=False)
    async def home() -> Response:
        return RedirectResponse("/phone")

    return site


def build_server(worker: Worker) -> uvicorn.Server:
    config = uvicorn.Config(
        with_deadlines(build_site(worker)),
        http=DeadlineProtocol,
        log_config=None,
        access_log=False,
        lifespan="off",
        proxy_headers=False,  # a forwarded request must never pass for a local one
        ws_max_size=2 * MAX_MESSAGE_BYTES,  # the stream's reader refuses sooner, and says why
        ws=BatchingProtocol,
        ws_ping_interval=None,  # a call has its own deadline for a silent socket
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(config)


async def _without_a_database(request: HTTPConnection, error: Exception) -> Response | None:
    log.warning(
        "could not answer a request for %s: %s", request.scope["route"].path, cause_of(error)
    )
    if isinstance(request, WebSocket):
        await request.close(status.WS_1013_TRY_AGAIN_LATER)  # Twilio then asks what to do
        return None
    words = N_("Dígame cannot use its database just now. Try again in a minute.")
    headers = {"Retry-After": "30"}
    if "text/html" in request.headers.get("accept", ""):
        return PlainTextResponse(words, 503, headers)
    return JSONResponse({"detail": words}, 503, headers)


async def _secure(request: Request, proceed: Callable[[Request], Awaitable[Response]]) -> Response:
    response = await proceed(request)
    response.headers.update(_HEADERS)
    return response
