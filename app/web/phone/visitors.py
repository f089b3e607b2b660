"""Works out who is using the browser phone: a signed-in learner, or a test learner.

A test learner needs the API token or, until the service is public, a browser on this machine.
"""

from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, HTTPException, Request, Response
from sqlmodel import Session
from starlette.requests import HTTPConnection

from app.call.worker import Worker
from app.core import origins
from app.core.digest import digest
from app.core.messages import first_translated
from app.outreach.limits import learner_at
from app.outreach.notices import language_of
from app.storage import browser_sessions, passes
from app.storage.tables import LearnerRow
from app.web.common.wiring import TheWorker
from app.web.phone.pages import browsers_language


@dataclass(frozen=True, slots=True)
class Cookie:
    name: str
    life: timedelta

    def of(self, connection: HTTPConnection) -> str:
        return connection.cookies.get(self.name, "")

    def set(self, value: str, request: Request, response: Response) -> None:
        response.set_cookie(
            self.name,
            value,
            max_age=int(self.life.total_seconds()),
            path="/phone",
            httponly=True,
            samesite="strict",
            secure=not origins.is_local(request),  # elsewhere, a microphone needs HTTPS anyway
        )

    def delete(self, response: Response) -> None:
        response.delete_cookie(self.name, path="/phone")


BROWSER = Cookie("digame_browser", timedelta(days=400))
OPERATOR = Cookie("digame_sign_in", timedelta(hours=12))
LEARNER = Cookie("digame_learner", browser_sessions.LIFE)


@dataclass(frozen=True, slots=True)
class Visitor:
    signed_in_as: LearnerRow | None
    browser: str  # its cookie, which is empty until its first call
    language: str  # of their pages: a signed-in learner's own, or else the browser's

    def learner(self, session: Session) -> LearnerRow | None:
        return self.signed_in_as or learner_at(session, address_of(self.browser))


def address_of(browser: str) -> str:
    return f"browser:{digest(browser)}"


async def visitor_of(connection: HTTPConnection, worker: Worker) -> Visitor | None:
    services, secret, learner = worker.services, LEARNER.of(connection), None
    is_ours, language = is_from_our_page(connection, worker), browsers_language(connection)

    def signed_in(session: Session) -> tuple[LearnerRow | None, str]:
        row = browser_sessions.learner_of(session, secret, services.now())
        own = language_of(session, row, services) if row else language
        return row, first_translated(own, language)

    if secret and is_ours:
        learner, language = await services.database.read(signed_in)
    is_trusted = origins.is_trusted(connection, worker.settings)
    if learner or is_trusted or (is_ours and await _has_pass(connection, worker)):
        return Visitor(learner, BROWSER.of(connection), language)
    return None


async def _admit(request: Request, worker: TheWorker) -> Visitor:
    if visitor := await visitor_of(request, worker):
        return visitor
    raise HTTPException(401, "Sign in first.")


TheVisitor = Annotated[Visitor, Depends(_admit)]


def is_from_our_page(connection: HTTPConnection, worker: Worker) -> bool:
    own = {connection.headers.get("host"), urlsplit(worker.settings.public_url or "").netloc}
    senders = connection.headers.getlist("origin")
    return all(origin.partition("://")[2] in own - {""} for origin in senders)


async def operators_pass(worker: Worker) -> str:
    """The cookie for a browser that has given the API token. A new token makes it invalid."""
    token, now = worker.settings.api_token, worker.services.now()
    assert token
    return await worker.services.database.run(
        passes.issue, token.get_secret_value(), now, now + OPERATOR.life
    )


async def _has_pass(connection: HTTPConnection, worker: Worker) -> bool:
    cookie, token, services = OPERATOR.of(connection), worker.settings.api_token, worker.services
    if not (cookie and token):
        return False
    return await services.database.read(
        passes.is_valid, cookie, token.get_secret_value(), services.now()
    )
