"""Who is asking: Twilio by its signature, and this machine's user until the service is public."""

import logging
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from starlette.datastructures import FormData
from starlette.requests import HTTPConnection
from twilio.request_validator import RequestValidator

from app.core.settings import Settings
from app.storage.throttle import Source
from app.telephony.simulator import local_key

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


def is_trusted(connection: HTTPConnection, settings: Settings) -> bool:
    """Whether looking local is enough. Behind a proxy that adds no headers, anyone can."""
    return not is_public(settings) and is_local(connection)


def is_public(settings: Settings) -> bool:
    return bool(settings.public_url or settings.twilio_auth_token)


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


def bearer(connection: HTTPConnection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def source_of(connection: HTTPConnection) -> Source:
    """The client's address. A proxy on this machine or a private network is believed about it."""
    peer = _address(connection.client.host if connection.client else "")
    last = ",".join(connection.headers.getlist("x-forwarded-for")).rpartition(",")[2].strip()
    forwarded = _address(last) or _address(_hostname(f"//{last}"))  # some add the port
    return Source.at(str(forwarded if forwarded and peer and not peer.is_global else peer))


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


def _hostname(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host.removeprefix("::ffff:"))
    except ValueError:
        return None


def _is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host == "localhost"
