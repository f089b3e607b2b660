"""Who is at the browser phone: a learner who has signed in, or a browser that is its own learner.

The second is for holders of the API token and, until the service is public, this machine's user.
"""

from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, HTTPException, Request, Response
from sqlmodel import Session
from starlette.requests import HTTPConnection

from app.call.worker import Service
from app.core.digest import digest
from app.outreach.limits import learner_at
from app.storage import browser_sessions, passes
from app.storage.tables import LearnerRow
from app.web import access
from app.web.wiring import TheService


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
            secure=not access.is_local(request),  # elsewhere, a microphone needs HTTPS anyway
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

    def learner(self, session: Session) -> LearnerRow | None:
        return self.signed_in_as or learner_at(session, address_of(self.browser))


def address_of(browser: str) -> str:
    return f"browser:{digest(browser)}"


async def visitor_of(connection: HTTPConnection, service: Service) -> Visitor | None:
    services, secret, learner = service.services, LEARNER.of(connection), None
    is_ours = is_from_our_page(connection, service)
    if secret and is_ours:
        learner = await services.database.read(browser_sessions.learner_of, secret, services.now())
    is_trusted = access.is_trusted(connection, service.settings)
    if learner or is_trusted or (is_ours and await _has_pass(connection, service)):
        return Visitor(learner, BROWSER.of(connection))
    return None


async def _admit(request: Request, service: TheService) -> Visitor:
    if visitor := await visitor_of(request, service):
        return visitor
    raise HTTPException(401, "Sign in first.")


TheVisitor = Annotated[Visitor, Depends(_admit)]


def is_from_our_page(connection: HTTPConnection, service: Service) -> bool:
    own = {connection.headers.get("host"), urlsplit(service.settings.public_url or "").netloc}
    origins = connection.headers.getlist("origin")
    return all(origin.partition("://")[2] in own - {""} for origin in origins)


async def operators_pass(service: Service) -> str:
    """For a browser that has given the API token. Changing the token ends every pass."""
    token, now = service.settings.api_token, service.services.now()
    assert token
    return await service.services.database.run(
        passes.issue, token.get_secret_value(), now, now + OPERATOR.life
    )


async def _has_pass(connection: HTTPConnection, service: Service) -> bool:
    cookie, token, services = OPERATOR.of(connection), service.settings.api_token, service.services
    if not (cookie and token):
        return False
    return await services.database.read(
        passes.is_valid, cookie, token.get_secret_value(), services.now()
    )
