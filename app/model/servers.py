"""One streamed request to Groq, or to any server with OpenAI's form of chat completions."""

import ssl
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import groq
import httpx
from groq.types.chat import ChatCompletionChunk

from app.cloud.health import Cause, EngineError
from app.settings import Settings
from call_flows.talk.brief import ToolCall

_GROQ_WAIT_S = 2.0
_REPLY_TOKENS = 200
_REASONING_TOKENS = 800  # they count towards the cap, and would crowd out the reply
_TEMPERATURE = 0.5
_KEEP_ALIVE_S = 90  # a learner's turn outlasts the usual five seconds, and a handshake takes time
_LONGEST_COMPLAINT = 200

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Tokens:
    read: int
    written: int


class ToolsRefusedError(EngineError):
    """The model has no tools, or garbled its call. The request may do better without them."""


class Server(ABC):
    name: str
    model: str
    wait_s: float  # for each clause
    is_paid: bool
    _key_setting: str
    _model_setting: str
    _url_setting: str

    def __init__(self, key: str, url: str | None) -> None:
        self._key = key
        limits = httpx.Limits(max_connections=None, keepalive_expiry=_KEEP_ALIVE_S)
        self._client = groq.AsyncGroq(
            api_key=key,
            base_url=url,
            max_retries=0,
            timeout=None,  # the caller's deadline covers the whole request
            http_client=httpx.AsyncClient(limits=limits, verify=_certificates()),
        )

    async def stream(
        self, messages: Sequence[Json], tools: Sequence[Json]
    ) -> AsyncGenerator[str | ToolCall | Tokens]:
        """Text as it comes, then any call of a tool. Raises `EngineError`."""
        request = {"model": self.model, "messages": messages, "temperature": _TEMPERATURE}
        tool = arguments = ""
        finish = None
        try:
            async with await self._open(request | ({"tools": tools} if tools else {})) as chunks:
                async for chunk in chunks:
                    if usage := chunk.usage or (chunk.x_groq and chunk.x_groq.usage):
                        yield Tokens(usage.prompt_tokens, usage.completion_tokens)
                    for choice in chunk.choices or ():
                        finish = choice.finish_reason or finish
                        if choice.delta.content:
                            yield choice.delta.content
                        for call in choice.delta.tool_calls or ():
                            if call.function and not call.index:  # one tool a turn
                                tool += call.function.name or ""
                                arguments += call.function.arguments or ""
        except groq.APIStatusError as error:
            raise self._refusal(error) from error
        except groq.APIConnectionError as error:
            advice = f"cannot reach the server; check that it is up, and {self._url_setting}"
            raise EngineError(Cause.UNREACHABLE, advice) from error
        except (groq.APIError, httpx.HTTPError, ValueError, AttributeError, TypeError) as error:
            complaint = self._quoted(error)
            if tools and "tool" in complaint.lower():
                raise ToolsRefusedError(Cause.REFUSED, complaint) from error
            raise EngineError(Cause.CUT, f"the reply broke off: {complaint}") from error
        if finish is None:
            advice = f"the reply did not come to its end; check the network and {self._url_setting}"
            raise EngineError(Cause.CUT, advice)
        if tool:
            yield ToolCall(tool, arguments)
        elif finish == "length":
            raise EngineError(Cause.REFUSED, f"the reply ran over {_REPLY_TOKENS} tokens")

    async def close(self) -> None:
        await self._client.close()

    @abstractmethod
    async def _open(self, request: Json) -> groq.AsyncStream[ChatCompletionChunk]: ...

    def _refusal(self, error: groq.APIStatusError) -> EngineError:
        complaint, status = self._quoted(error), error.status_code
        if status in (401, 402, 403):
            return EngineError(Cause.KEY, f"the key was refused; check {self._key_setting}")
        if status == 404 or "decommissioned" in complaint:
            return EngineError(
                Cause.MODEL,
                f"the model {self.model!r} is retired or unknown; set {self._model_setting} to "
                f"one that the server lists, and check {self._url_setting}",
            )
        if status == 429:
            seconds = error.response.headers.get("retry-after", "")
            advice = "the rate limit is reached; wait, or raise the account's limits"
            return EngineError(
                Cause.RATE_LIMIT, advice, int(seconds) if seconds.isdigit() else None
            )
        if "tool" in complaint.lower():
            return ToolsRefusedError(Cause.REFUSED, complaint)
        cause = Cause.SERVER if status >= 500 else Cause.REFUSED
        return EngineError(cause, f"the server answered {status}: {complaint}")

    def _quoted(self, error: Exception) -> str:
        text = " ".join(str(error).replace(self._key, "...").split())
        return text[:_LONGEST_COMPLAINT] or type(error).__name__


class _Groq(Server):
    name, wait_s, is_paid = "groq", _GROQ_WAIT_S, True
    _key_setting, _url_setting = "GROQ_API_KEY", "GROQ_BASE_URL"
    _model_setting = "DIGAME_GROQ_MODEL"

    def __init__(self, key: str, settings: Settings) -> None:
        super().__init__(key, settings.groq_base_url)
        self.model = settings.groq_model
        self._completions = self._client.chat.completions  # imported now, not in mid-call

    async def _open(self, request: Json) -> groq.AsyncStream[ChatCompletionChunk]:
        options: Json = {"max_completion_tokens": _REPLY_TOKENS}
        if "gpt-oss" in self.model:
            options = {"max_completion_tokens": _REPLY_TOKENS + _REASONING_TOKENS}
            options |= {"reasoning_effort": "low", "include_reasoning": False}
        elif "qwen" in self.model:
            options["reasoning_effort"] = "none"
        chunks: groq.AsyncStream[ChatCompletionChunk]
        chunks = await self._completions.create(stream=True, **request, **options)
        return chunks


class _Compatible(Server):
    """Groq's form is OpenAI's, so its SDK reads these streams too, at another path."""

    name, is_paid = "local-model", False
    _key_setting, _url_setting = "DIGAME_LLM_API_KEY", "DIGAME_LLM_URL"
    _model_setting = "DIGAME_LLM_MODEL"

    def __init__(self, url: httpx.URL, settings: Settings) -> None:
        key = settings.llm_api_key.get_secret_value() if settings.llm_api_key else "no-key"
        path = url.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
        super().__init__(key, str(url.copy_with(path=path)))
        self.model, self.wait_s = settings.llm_model, settings.llm_wait_s

    async def _open(self, request: Json) -> groq.AsyncStream[ChatCompletionChunk]:
        return await self._client.post(
            "/chat/completions",
            body=request | {"stream": True, "max_tokens": _REPLY_TOKENS},
            cast_to=ChatCompletionChunk,
            stream=True,
            stream_cls=groq.AsyncStream[ChatCompletionChunk],
        )


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def configured(settings: Settings) -> list[Server]:
    """In the order in which they are tried."""
    servers: list[Server] = []
    if settings.groq_api_key:
        servers.append(_Groq(settings.groq_api_key.get_secret_value(), settings))
    if settings.llm_url:
        servers.append(_Compatible(httpx.URL(str(settings.llm_url)), settings))
    return servers
