"""Trying each configured model, for `digame doctor`."""

from contextlib import suppress

from app.cloud.health import EngineError
from app.cloud.usage import Usage
from app.model.cutting import into_clauses
from app.model.models import Request, ask
from app.model.servers import Json, configured
from app.settings import Settings

_REQUEST = Request(({"role": "user", "content": "Say hello, in one word."},), into_clauses)


async def check_models(settings: Settings) -> list[tuple[str, bool, str]]:
    """For each: its name, whether it works, and a line that says how well or how to fix it."""
    results = []
    for server in configured(settings):
        tries: list[Json] = []
        with suppress(EngineError):  # which the last try records
            async for _ in ask(server, _REQUEST, Usage(), tries):
                pass
        await server.close()
        waited_ms = tries[-1].get("first_clause_ms")
        works = waited_ms is not None
        model = server.model or "the model"
        line = f"{model} began its reply in {waited_ms} ms" if works else tries[-1]["error"]
        results.append((server.name, works, line))
    return results
