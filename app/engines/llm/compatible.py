"""Any server with OpenAI's form of chat completions, such as Ollama or llama.cpp."""

import json
from collections.abc import AsyncGenerator

import httpx

from app.engines.health import Cause
from app.engines.http import Endpoint, long_lived_client
from app.engines.llm.base import REPLY_TOKENS, Json, Llm
from app.settings import Settings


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
                async for line in reply.aiter_lines():  # server-sent events, a chunk in each
                    field, _, data = line.partition(":")
                    if field in ("data", "error") and data.strip() not in ("", "[DONE]"):
                        chunk = json.loads(data)
                        if complaint := data if field == "error" else chunk.get("error"):
                            raise endpoint.broke_off(complaint)
                        yield chunk
        except httpx.HTTPError as error:
            if reply:
                raise endpoint.broke_off(error) from error
            raise endpoint.network_error(Cause.UNREACHABLE, "cannot reach the server") from error

    async def aclose(self) -> None:
        await self._client.aclose()
