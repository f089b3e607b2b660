"""Every route of the console."""

from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from app.web.console import (
    account,
    calls,
    changes,
    classes,
    key_card,
    learner_forms,
    learners,
    notes,
    sign_in,
    today,
    transcript,
)

_ROUTERS = (
    sign_in.router,
    today.router,
    calls.router,
    transcript.router,
    notes.router,
    learners.router,
    learner_forms.router,
    classes.router,
    account.router,
    key_card.router,
    changes.router,
)


def add_console(site: FastAPI) -> None:
    for router in _ROUTERS:
        site.include_router(router)
    site.mount("/admin/static", StaticFiles(directory=Path(__file__).parent / "static"))
