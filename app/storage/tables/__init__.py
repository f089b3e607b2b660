"""Every table. A change to one needs a migration: see `docs/architecture.md`."""

from importlib import import_module
from pkgutil import iter_modules

from app.storage.tables.core import *  # noqa: F403 (nearly every query needs some of these)

# Foreign keys cross these modules, so none of them can be used without the others.
for _module in iter_modules(__path__):  # noqa: F405
    import_module(f"{__name__}.{_module.name}")
