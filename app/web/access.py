"""Who may do what: Twilio by its signature, this machine's user, and holders of the API token."""

import hmac
import logging
from collections.abc import Iterable
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import FormData
from starlette.requests import HTTPConnection
from twilio.request_validator import RequestValidator

from app.digest import digest
from app.settings import Settings

log = logging.getLogger(__name__)

_FORWARDING_HEADERS = ("forwarded", "x-forwarded-", "x-original-", "via", "cf-", "tailscale-")
_CLIENT_ADDRESS_HEADERS = ("x-real-ip", "client-ip")


def is_local(connection: HTTPConnection) -> bool:
    """A tunnel or proxy connects from loopback too, so the headers have to agree."""
    headers = connection.headers
    origins = [f"//{headers.get('host', '')}", *headers.getlist("origin")]
    return (
        connection.client is not None
        and _is_loopback(connection.client.host)
        and all(_is_loopback(_hostname(origin)) for origin in origins)
        and not any(
            name.startswith(_FORWARDING_HEADERS) or name.endswith(_CLIENT_ADDRESS_HEADERS)
            for name in headers
        )
    )


def public_origin(connection: HTTPConnection, settings: Settings) -> str | None:
    """Where the caller reaches us. A request's own word for that counts only if it is local."""
    if settings.public_url is None and is_local(connection):
        return f"http://{connection.headers['host']}"
    return settings.public_url


def stream_url(origin: str, path: str) -> str:
    return f"wss://{urlsplit(origin).netloc}{path}"


def is_twilio(connection: HTTPConnection, settings: Settings, form: FormData | None = None) -> bool:
    """Whether to serve a webhook or, given no form, a socket. Logs the reason for a refusal."""
    if refusal := _refusal(connection, settings, form):
        log.warning("refused a request for %s: %s", connection.scope["route"].path, refusal)
    return refusal is None


def has_bearer(connection: HTTPConnection, settings: Settings) -> bool:
    return is_api_token(bearer(connection), settings)


def bearer(connection: HTTPConnection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def is_api_token(text: str, settings: Settings) -> bool:
    token = settings.api_token
    return token is not None and hmac.compare_digest(digest(text), digest(token.get_secret_value()))


def _refusal(connection: HTTPConnection, settings: Settings, form: FormData | None) -> str | None:
    if settings.twilio_auth_token is None:
        if is_local(connection):
            return None
        return "it is not local; set TWILIO_AUTH_TOKEN and DIGAME_PUBLIC_URL to take real calls"
    if (origin := public_origin(connection, settings)) is None:
        return "its signature cannot be checked; set DIGAME_PUBLIC_URL to the origin Twilio calls"
    signature = connection.headers.get("x-twilio-signature", "")
    if not signature or not signature.isascii():
        return "it has no X-Twilio-Signature"
    path, query = connection.scope["path"], connection.scope["query_string"].decode("latin-1")
    urls = _socket_urls(origin, path) if form is None else [origin + path + (query and f"?{query}")]
    validator = RequestValidator(settings.twilio_auth_token.get_secret_value())
    if any(validator.validate(url, form or {}, signature) for url in urls):
        return None
    return f"its signature does not fit {origin}; check DIGAME_PUBLIC_URL and TWILIO_AUTH_TOKEN"


def _socket_urls(origin: str, path: str) -> Iterable[str]:
    """Twilio signs a socket's URL with or without the default port and a trailing slash."""
    ports = ("",) if urlsplit(origin).port else ("", ":443")
    return [stream_url(origin + port, path + slash) for port in ports for slash in ("", "/")]


def _hostname(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host == "localhost"
