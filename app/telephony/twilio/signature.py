"""Checks that a webhook or a socket was signed by Twilio."""

import logging
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.datastructures import FormData
from starlette.requests import HTTPConnection
from twilio.request_validator import RequestValidator

from app.core.origins import is_local, is_trusted, public_origin
from app.core.settings import Settings
from app.telephony.simulator import local_key

log = logging.getLogger(__name__)


def stream_url(origin: str, path: str) -> str:
    return f"wss://{urlsplit(origin).netloc}{path}"


def is_twilio(connection: HTTPConnection, settings: Settings, form: FormData | None = None) -> bool:
    """Whether to serve a webhook or, given no form, a socket. Logs the reason for a refusal."""
    if refusal := _refusal(connection, settings, form):
        log.warning("refused a request for %s: %s", connection.scope["route"].path, refusal)
    return refusal is None


def _refusal(connection: HTTPConnection, settings: Settings, form: FormData | None) -> str | None:
    if is_trusted(connection, settings):
        return None
    key = settings.twilio_auth_token
    if key is None and settings.public_url and is_local(connection):
        key = local_key.read(settings.home)
    if key is None:
        return "it is not trusted; set TWILIO_AUTH_TOKEN and DIGAME_PUBLIC_URL to take real calls"
    if (origin := public_origin(connection, settings)) is None:
        return "its signature cannot be checked; set DIGAME_PUBLIC_URL to the origin Twilio calls"
    signature = connection.headers.get("x-twilio-signature", "")
    if not signature or not signature.isascii():
        return "it has no X-Twilio-Signature"
    path, query = connection.scope["path"], connection.scope["query_string"].decode("latin-1")
    urls = _socket_urls(origin, path) if form is None else [origin + path + (query and f"?{query}")]
    validator = RequestValidator(key.get_secret_value())
    if any(validator.validate(url, form or {}, signature) for url in urls):
        return None
    return f"its signature does not fit {origin}; check DIGAME_PUBLIC_URL and TWILIO_AUTH_TOKEN"


def _socket_urls(origin: str, path: str) -> Iterable[str]:
    """Twilio signs a socket's URL with or without the default port and a trailing slash."""
    ports = ("",) if urlsplit(origin).port else ("", ":443")
    return [stream_url(origin + port, path + slash) for port in ports for slash in ("", "/")]
