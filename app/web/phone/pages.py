"""Renders the browser phone's pages in their reader's language."""

from pathlib import Path

import jinja2
from fastapi.responses import HTMLResponse
from starlette.requests import HTTPConnection

from app.core import messages

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
)


def render(template: str, language: str, **context: object) -> HTMLResponse:
    page = _TEMPLATES.get_template(template).render(
        context,
        language=language,
        messages=messages.catalogue(language),
        _=messages.gettext_in(language),
    )
    return HTMLResponse(page)


def browsers_language(connection: HTTPConnection) -> str:
    """The language that the browser likes best, of those in which there are messages."""
    weighed = []
    for entry in connection.headers.get("accept-language", "").lower().replace(" ", "").split(","):
        tag, _, weight = entry.partition(";q=")
        try:
            weighed.append((float(weight or 1), tag.partition("-")[0]))
        except ValueError:
            continue
    ranked = sorted(weighed, key=lambda each: -each[0])
    return messages.first_translated(*(code for weight, code in ranked if weight > 0))
