"""Renders the console's pages from their templates."""

import asyncio
from typing import Any

from fastapi.responses import HTMLResponse


async def render(template: str, status: int = 200, /, **context: Any) -> HTMLResponse:
    """Render a template, in a thread so that a long page does not hold up calls' audio."""

    def page() -> str:
        from app.web.console.jinja import TEMPLATES

        return TEMPLATES.get_template(template).render(context)

    return HTMLResponse(await asyncio.to_thread(page), status)
