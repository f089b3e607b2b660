"""The configured models, each taking over from the one before it."""

from __future__ import annotations

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING

from app.cloud.health import Cause, EngineError, Health
from app.cloud.usage import Usage
from app.model.cutting import Cut
from app.settings import Settings
from call_flows.talk.brief import ToolCall

if TYPE_CHECKING:
    from app.model.servers import Json, Server

_CHARACTERS_A_TOKEN = 4
_LONGEST_REPLY_CHARACTERS = 4000  # far past the cap on tokens, which a server may ignore


class NoReplyError(Exception):
    """No model answered, or the reply broke off after part of it had been handed over."""


@dataclass(frozen=True, slots=True)
class Request:
    messages: tuple[Json, ...]
    cut: Cut
    tools: tuple[Json, ...] = ()


class Models:
    def __init__(self, settings: Settings, health: Health) -> None:
        self._health = health
        self.servers: Sequence[Server] = ()
        if settings.groq_api_key or settings.llm_url:
            from app.model.servers import configured

            self.servers = configured(settings)
        for server in self.servers:
            health.watch(server.name)

    def are_offered(self, *, may_spend: bool) -> bool:
        """Whether a call has any model to try, be it resting just now."""
        return any(may_spend or not server.is_paid for server in self.servers)

    async def stream(
        self,
        request: Request,
        usage: Usage,
        log: list[Json],
        *,
        may_spend: bool,
        insist: bool = False,
    ) -> AsyncGenerator[str | ToolCall]:
        """The reply in whole pieces. Each try, even one that is cancelled, is added to `log`."""
        for server in self.servers:
            is_resting = self._health.is_resting(server.name) and not insist
            if is_resting or (server.is_paid and not may_spend):
                continue
            begun = False
            try:
                async with aclosing(ask(server, request, usage, log)) as pieces:
                    async for piece in pieces:
                        if not begun:
                            self._health.succeeded(server.name)
                        begun = True
                        yield piece
                return
            except EngineError as error:
                if not begun or error.cause is not Cause.REFUSED:
                    self._health.failed(server.name, error)
                if begun:
                    break  # another model would not go on from where this one stopped
        raise NoReplyError

    async def close(self) -> None:
        for server in self.servers:
            await server.close()


async def ask(
    server: Server, request: Request, usage: Usage, log: list[Json]
) -> AsyncGenerator[str | ToolCall]:
    """One server's reply, with one retry inside the same deadline. Raises `EngineError`."""
    from app.model.servers import ToolsRefusedError

    now = asyncio.get_running_loop().time
    began, tools = now(), request.tools
    deadline = began + server.wait_s
    for is_retry in (False, True):
        entry: Json = {"engine": server.name, "model": server.model, "output": ""}
        log.append(entry)
        try:
            async with aclosing(_pieces(server, request, tools, usage, entry)) as pieces:
                while piece := await _next(pieces, deadline, server):
                    entry.setdefault("first_clause_ms", round(1000 * (now() - began)))
                    yield piece
                    deadline = now() + server.wait_s
            if "first_clause_ms" not in entry:
                raise EngineError(Cause.EMPTY, "the reply was empty; try another model")
            return
        except EngineError as error:
            entry["error"] = str(error)
            without_tools = isinstance(error, ToolsRefusedError)
            if is_retry or "first_clause_ms" in entry:
                raise
            if not (error.is_worth_a_retry or without_tools):
                raise
            tools = () if without_tools else tools


async def _next(
    pieces: AsyncIterator[str | ToolCall], deadline: float, server: Server
) -> str | ToolCall | None:
    try:
        async with asyncio.timeout_at(deadline):
            return await anext(pieces, None)
    except TimeoutError:
        advice = "check the network" if server.is_paid else "raise DIGAME_LLM_WAIT_S"
        message = f"no reply within {server.wait_s:g} s; choose a quicker model, or {advice}"
        raise EngineError(Cause.STALL, message) from None


async def _pieces(
    server: Server, request: Request, tools: Sequence[Json], usage: Usage, entry: Json
) -> AsyncGenerator[str | ToolCall]:
    rest, tokens, call, refused = "", None, None, False
    try:
        async with aclosing(server.stream(request.messages, tools)) as events:
            async for event in events:
                if isinstance(event, str):
                    entry["output"] += event
                    if len(entry["output"]) > _LONGEST_REPLY_CHARACTERS:
                        raise EngineError(Cause.REFUSED, "the reply has no end; try another model")
                    pieces, rest = request.cut(rest + event)
                    for piece in pieces:
                        yield piece
                elif isinstance(event, ToolCall):
                    call, entry["tool"] = event, asdict(event)
                else:
                    tokens = event
    except EngineError:
        refused = not entry["output"]
        raise
    finally:
        if server.is_paid and tokens:
            usage.input_tokens += tokens.read
            usage.output_tokens += tokens.written
        elif server.is_paid and not refused:  # a stream that is left early is billed all the same
            sent = json.dumps([request.messages, tools], ensure_ascii=False)
            usage.input_tokens += len(sent) // _CHARACTERS_A_TOKEN
            usage.output_tokens += len(entry["output"]) // _CHARACTERS_A_TOKEN
    for piece in request.cut(rest + "\n")[0]:
        yield piece
    if call:
        yield call
