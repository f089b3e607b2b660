"""Every route of the console."""

from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from app.console import account, changes, sign_in

_ROUTERS = (
    sign_in.router,
    account.router,
    changes.router,
)


def add_console(site: FastAPI) -> None:
    for router in _ROUTERS:
        site.include_router(router)
    site.mount("/admin/static", StaticFiles(directory=Path(__file__).parent / "static"))
