"""One worker's state: its school, its engines once they are loaded, and the calls in hand."""

import asyncio
import logging
import secrets

from starlette.websockets import WebSocket

from app.call.lifecycle import Call
from app.call.stream_socket import HungUpError, StreamSocket
from app.engines.shared import Engines
from app.services import Services
from app.storage import calls, workers
from app.storage.tables import Channel
from app.storage.tables.workers import WorkerRow
from media.stream import Start, StreamError

log = logging.getLogger(__name__)

_POLICY_VIOLATION = 1008
_TRY_AGAIN_LATER = 1013


class Worker:
    def __init__(
        self, services: Services, engines: Engines | None = None, server_id: str | None = None
    ) -> None:
        self.services = services
        self.settings = services.settings
        self.engines = engines
        self.worker_id = secrets.token_hex(8)
        self.draining = False
        self.calls: dict[int, Call] = {}  # in hand, by id
        self.calls_in_hand = 0
        self.sids_in_hand: list[str] = []  # from before a call is claimed until after its end
        self._server_id = server_id or self.worker_id

    @property
    def can_take_a_call(self) -> bool:
        """Whether this very worker could. A call's socket may reach any: see `free_capacity`."""
        return self.as_row().taking_calls and self.calls_in_hand < self.settings.max_calls

    async def free_capacity(self) -> int:
        """How many more calls all live workers could take. Calls that still ring count as none."""
        return await self.services.database.read(workers.free_capacity, self.as_row())

    def as_row(self) -> WorkerRow:
        return WorkerRow(
            id=self.worker_id,
            server_id=self._server_id,
            max_calls=self.settings.max_calls,
            taking_calls=self.engines is not None and not self.draining,
            seen_at=self.services.now(),
        )

    async def expect_call(self, sid: str, channel: Channel, address: str | None) -> str | None:
        """The single-use token for the call's stream. None if that call has already begun."""
        services = self.services
        return await services.database.run(calls.expect_call, sid, channel, address, services.now())

    async def take_call(self, websocket: WebSocket, channel: Channel) -> None:
        await websocket.accept()
        socket = StreamSocket(websocket)
        try:
            with self.services.database.in_order():
                await self._take(socket, await socket.start(), channel)
        except (StreamError, HungUpError) as error:
            log.warning("closed a socket before its call began: %s", error)
            await socket.close(_POLICY_VIOLATION)
        except workers.NoRoomError:
            # The token is unspent, and Twilio goes on to ask us what to do with the call.
            log.warning("closed a socket: starting, draining, or at DIGAME_MAX_CALLS")
            await socket.close(_TRY_AGAIN_LATER)
        else:
            await socket.close()

    async def _take(self, socket: StreamSocket, start: Start, channel: Channel) -> None:
        sid, token = start.call_sid, start.parameters.get("token", "")
        self.sids_in_hand.append(sid)
        try:
            call_id = await self.services.database.run(
                workers.take_call, self.as_row(), sid, channel, token
            )
            if call_id is None:
                raise StreamError("its token is missing, used, expired or another call's")
            log.info("call %s began", sid)
            await self._run(socket, start, call_id)
        finally:
            self.sids_in_hand.remove(sid)

    async def _run(self, socket: StreamSocket, start: Start, call_id: int) -> None:
        assert self.engines
        call = self.calls[call_id] = Call(self.services, self.engines, socket, start, call_id)
        self.calls_in_hand += 1
        try:
            # In a task of its own, or every frame would wake it through all the web framework.
            await asyncio.create_task(call.run())
        finally:
            self.calls_in_hand -= 1
            if self.calls.get(call_id) is call:  # or else it has been given a new stream
                del self.calls[call_id]
