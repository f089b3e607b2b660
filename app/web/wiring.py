"""How a route gets hold of the service."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.call.worker import Service


async def _service(connection: HTTPConnection) -> Service:
    service: Service = connection.app.state.service
    return service


TheService = Annotated[Service, Depends(_service)]
