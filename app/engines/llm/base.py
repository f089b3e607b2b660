"""The base of every language model: it reads a streamed chat completion, in OpenAI's form."""

from abc import abstractmethod
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from typing import Any, NamedTuple

from app.engines.failover import Engine
from app.engines.health import Cause, EngineError
from app.engines.usage import Meter
from call_flows.contract.model import ToolCall

REPLY_TOKENS = 200
_TEMPERATURE = 0.5

Json = dict[str, Any]


class Tokens(NamedTuple):
    input: int
    output: int


class ToolsRefusedError(EngineError):
    """The model has no tools, or garbled its call. The request may do better without them."""


class Llm(Engine):
    model: str
    wait_s: float  # for each clause
    meters: tuple[Meter, Meter] | None = None  # of input and output tokens; None if it is free

    @abstractmethod
    def chunks(self, request: Json) -> AsyncGenerator[Json]:
        """Send the request and yield each `chat.completion.chunk`, with no deadline or retry."""

    async def stream(
        self, messages: Sequence[Json], tools: Sequence[Json]
    ) -> AsyncGenerator[str | ToolCall | Tokens]:
        """Yield the text as it comes, any count of tokens, and then any call of a tool."""
        request = {"model": self.model, "messages": messages, "temperature": _TEMPERATURE}
        tool = arguments = ""
        finish = None
        try:
            async with aclosing(self.chunks(request | ({"tools": tools} if tools else {}))) as each:
                async for chunk in each:
                    if usage := chunk.get("usage"):
                        yield Tokens(usage["prompt_tokens"], usage["completion_tokens"])
                    for choice in chunk.get("choices") or ():
                        finish = choice.get("finish_reason") or finish
                        if text := choice["delta"].get("content"):
                            yield text
                        for call in choice["delta"].get("tool_calls") or ():
                            if call.get("function") and not call.get("index"):  # one tool a turn
                                tool += call["function"].get("name") or ""
                                arguments += call["function"].get("arguments") or ""
        except EngineError as error:
            may_be_tools = error.cause in (Cause.REFUSED, Cause.SERVER, Cause.CUT)
            if tools and may_be_tools and "tool" in str(error).lower():
                raise ToolsRefusedError(Cause.REFUSED, str(error)) from error
            raise
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise EngineError(Cause.CUT, "the reply is no chat completion") from error
        if finish is None:
            raise EngineError(Cause.CUT, "the reply did not come to its end; check the network")
        if tool:
            yield ToolCall(tool, arguments)
        elif finish == "length":
            raise EngineError(Cause.REFUSED, f"the reply ran over {REPLY_TOKENS} tokens")
