"""Whether a request comes from this machine, and the origin at which others reach the service."""

from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from app.core.settings import Settings

_FORWARDING_HEADERS = ("forwarded", "x-forwarded-", "x-original-", "via", "cf-", "tailscale-")
_CLIENT_ADDRESS_HEADERS = ("x-real-ip", "client-ip")


def is_local(connection: HTTPConnection) -> bool:
    """Whether it is from this machine. A proxy uses loopback too, so the headers must agree."""
    headers = connection.headers
    origins = [f"//{headers.get('host', '')}", *headers.getlist("origin")]
    return (
        connection.client is not None
        and is_loopback(connection.client.host)
        and all(is_loopback(hostname(origin)) for origin in origins)
        and not any(
            name.startswith(_FORWARDING_HEADERS) or name.endswith(_CLIENT_ADDRESS_HEADERS)
            for name in headers
        )
    )


def is_trusted(connection: HTTPConnection, settings: Settings) -> bool:
    """Whether it is local and the service is not public. Behind a proxy, anyone may look local."""
    return not is_public(settings) and is_local(connection)


def is_public(settings: Settings) -> bool:
    return bool(settings.public_url or settings.twilio_auth_token)


def public_origin(connection: HTTPConnection, settings: Settings) -> str | None:
    """Where the caller reaches us. A request's own word for that counts only if it is local."""
    if settings.public_url is None and is_local(connection):
        return f"http://{connection.headers['host']}"
    return settings.public_url


def hostname(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def parse_address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host.removeprefix("::ffff:"))
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    address = parse_address(host)
    return address.is_loopback if address else host == "localhost"
