"""Who is at the browser phone: a learner who has signed in, or a browser that is its own learner.

The second is for this machine's user and for holders of the API token.
"""

import hmac
from dataclasses import dataclass
from datetime import timedelta
from ipaddress import ip_address
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, HTTPException, Request, Response
from sqlmodel import Session
from starlette.requests import HTTPConnection

from app.callbacks.guards import learner_at
from app.digest import digest
from app.phone import sessions
from app.service import Service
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
LEARNER = Cookie("digame_learner", sessions.LIFE)


@dataclass(frozen=True, slots=True)
class Visitor:
    signed_in_as: LearnerRow | None
    browser: str  # its cookie, which is empty until its first call

    def learner(self, session: Session) -> LearnerRow | None:
        return self.signed_in_as or learner_at(session, address_of(self.browser))


def address_of(browser: str) -> str:
    return f"browser:{digest(browser)}"


async def visitor_of(connection: HTTPConnection, service: Service) -> Visitor | None:
    school, secret, learner = service.school, LEARNER.of(connection), None
    is_ours = is_from_our_page(connection, service)
    if secret and is_ours:
        learner = await school.database.read(sessions.learner_of, secret, school.now())
    if learner or access.is_local(connection) or (is_ours and _has_pass(connection, service)):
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


def source_of(request: Request) -> str:
    """Behind a proxy every learner has its address, and one's typing errors would lock out all."""
    peer = request.client.host if request.client else ""
    forwarded = ",".join(request.headers.getlist("x-forwarded-for")).rpartition(",")[2].strip()
    return forwarded if forwarded and peer and not ip_address(peer).is_global else peer


def operators_pass(service: Service) -> str:
    return _signed(str(int((service.school.now() + OPERATOR.life).timestamp())), service)


def _has_pass(connection: HTTPConnection, service: Service) -> bool:
    cookie = OPERATOR.of(connection)
    expiry = cookie.partition(".")[0]
    return (
        service.settings.api_token is not None
        and hmac.compare_digest(digest(cookie), digest(_signed(expiry, service)))
        and int(expiry) > service.school.now().timestamp()
    )


def _signed(expiry: str, service: Service) -> str:
    """With the API token, so that changing the token ends every pass."""
    key = service.settings.api_token.get_secret_value() if service.settings.api_token else ""
    return f"{expiry}.{hmac.digest(key.encode(), expiry.encode(), 'sha256').hex()}"
