"""The service's state: its school, its engines once they are loaded, and the calls in hand."""

import logging

from starlette.websockets import WebSocket

from app.call import Call
from app.engines import Engines
from app.school import School
from app.storage import calls
from app.storage.tables import Channel
from app.stream_socket import HungUpError, StreamSocket
from media.stream import StreamError

log = logging.getLogger(__name__)

_POLICY_VIOLATION = 1008


class Service:
    def __init__(self, school: School, engines: Engines | None = None) -> None:
        self.school = school
        self.settings = school.settings
        self.engines = engines
        self.calls_in_hand = 0

    @property
    def can_take_a_call(self) -> bool:
        return self.engines is not None and self.calls_in_hand < self.settings.max_calls

    async def expect_call(self, sid: str, channel: Channel, address: str | None) -> str | None:
        """The single-use token for the call's stream. None if that call has already begun."""
        school = self.school
        return await school.database.run(calls.expect_call, sid, channel, address, school.now())

    async def take_call(self, websocket: WebSocket, channel: Channel) -> None:
        await websocket.accept()
        socket = StreamSocket(websocket)
        try:
            call = await self._admit(socket, channel)
        except (StreamError, HungUpError) as error:
            log.warning("closed a socket before its call began: %s", error)
            await socket.close(_POLICY_VIOLATION)
            return
        self.calls_in_hand += 1
        try:
            await call.run()
        finally:
            self.calls_in_hand -= 1
            await socket.close()

    async def _admit(self, socket: StreamSocket, channel: Channel) -> Call:
        start = await socket.start()
        school, token = self.school, start.parameters.get("token", "")
        call_id = await school.database.run(
            calls.claim_call, start.call_sid, channel, token, school.now()
        )
        if call_id is None or self.engines is None:
            raise StreamError("its token is missing, used, expired or another call's")
        log.info("call %s began", start.call_sid)
        return Call(school, self.engines, socket, start, call_id)
