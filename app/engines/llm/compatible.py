"""Any server with OpenAI's form of chat completions, such as Ollama or llama.cpp."""

import json
from collections.abc import AsyncGenerator

import httpx

from app.core.settings import Settings
from app.engines.health import Cause
from app.engines.http import Endpoint, long_lived_client
from app.engines.llm.base import REPLY_TOKENS, Json, Llm


class CompatibleLlm(Llm):
    name = "local-model"

    def __init__(self, settings: Settings) -> None:
        key = settings.llm_api_key.get_secret_value() if settings.llm_api_key else "no-key"
        url = httpx.URL(str(settings.llm_url))
        path = url.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
        self.model, self.wait_s = settings.llm_model, settings.llm_wait_s
        self._url = url.copy_with(path=f"{path}/chat/completions")
        self._endpoint = Endpoint(
            key, self.model, "DIGAME_LLM_API_KEY", "DIGAME_LLM_MODEL", "DIGAME_LLM_URL"
        )
        self._client = long_lived_client()

    async def chunks(self, request: Json) -> AsyncGenerator[Json]:
        endpoint, reply = self._endpoint, None
        body = request | {"stream": True, "max_tokens": REPLY_TOKENS}
        headers = {"Authorization": f"Bearer {endpoint.key}"}
        try:
            async with self._client.stream("POST", self._url, json=body, headers=headers) as reply:
                if not reply.is_success:
                    await reply.aread()
                    raise endpoint.status_error(reply)
                rest = b""  # not `aiter_lines`, which also splits at U+2028 inside a JSON string
                async for received in reply.aiter_bytes():
                    *lines, rest = (rest + received).split(b"\n")
                    for chunk in filter(None, map(self._chunk, lines)):
                        yield chunk
        except httpx.HTTPError as error:
            if reply:
                raise endpoint.broke_off(error) from error
            raise endpoint.network_error(Cause.UNREACHABLE, "cannot reach the server") from error

    async def aclose(self) -> None:
        await self._client.aclose()

    def _chunk(self, line: bytes) -> Json | None:
        """Parse one line of the server-sent events, if it holds a chunk."""
        field, _, data = line.decode().partition(":")
        if field != "data" or data.strip() in ("", "[DONE]"):
            return None
        chunk: Json = json.loads(data)
        if chunk.get("error"):
            raise self._endpoint.broke_off(chunk["error"])
        return chunk
