"""Reads who is asking from a request: its bearer token, and the address that it came from."""

from starlette.requests import HTTPConnection

from app.core.origins import hostname, parse_address
from app.storage.throttle import Guesser


def bearer(connection: HTTPConnection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def source_of(connection: HTTPConnection) -> Guesser:
    """The address of the client. X-Forwarded-For counts only from a local or private peer."""
    peer = parse_address(connection.client.host if connection.client else "")
    last = ",".join(connection.headers.getlist("x-forwarded-for")).rpartition(",")[2].strip()
    forwarded = parse_address(last) or parse_address(hostname(f"//{last}"))  # some add the port
    return Guesser.at(str(forwarded if forwarded and peer and not peer.is_global else peer))
