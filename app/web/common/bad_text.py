"""Refusing text that cannot be stored or shown, before any route sees it.

JSON can spell a lone surrogate: half of a character such as an emoji, which has no UTF-8. Paths,
queries, headers and forms cannot, since the framework decodes their bytes itself.
"""

import json
from contextlib import suppress
from typing import Any

from fastapi import HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.requests import HTTPConnection
from fastapi.responses import JSONResponse


async def refuse_broken_characters(request: HTTPConnection) -> None:
    """Answer 422 if a JSON body holds a lone surrogate. Every route depends on this."""
    if not isinstance(request, Request):
        return
    for name, value in await _fields(request):
        try:
            json.dumps([name, value], ensure_ascii=False).encode()
        except UnicodeEncodeError:
            field = name.encode(errors="replace").decode()
            fix = "it has half of a character in it, such as a cut emoji; type it again"
            raise HTTPException(422, f"{field}: {fix}") from None


async def explain_invalid_request(request: Request, error: RequestValidationError) -> Response:
    """FastAPI's 422 without its copy of the input, which may be a secret, or not fit in JSON."""
    problems = [{key: each[key] for key in ("type", "loc", "msg")} for each in error.errors()]
    return JSONResponse({"detail": problems}, 422)


async def _fields(request: Request) -> list[tuple[str, Any]]:
    """A JSON body's fields. Empty if the body is not JSON, which its route then refuses."""
    kind = request.headers.get("content-type", "json").partition(";")[0].strip().lower()
    if kind.endswith("json") and request.method != "GET":
        with suppress(ValueError, RecursionError):
            body = await request.json()
            return list(body.items()) if isinstance(body, dict) else [("body", body)]
    return []
