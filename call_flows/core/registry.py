"""The commands and saved modes of every registered part of the tutor."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from call_flows.core.commands import Command, Request


class Registry:
    def __init__(self, packages: Iterable[str], permits: Callable[[Any, Request], bool]) -> None:
        """Gather `COMMANDS` and `MODES` from each module of the packages."""
        self.permits = permits  # whether a request may go ahead; if not, it tells the caller why
        modules = [
            importlib.import_module(found.name)
            for name in packages
            for found in pkgutil.iter_modules(importlib.import_module(name).__path__, f"{name}.")
        ]
        commands = [each for module in modules for each in getattr(module, "COMMANDS", ())]
        modes = [each for module in modules for each in getattr(module, "MODES", ())]
        heard = [(key, rank, each) for each in commands for key, rank in _ranks(each).items()]
        self.commands: dict[str, Command] = _unique((each.name, each) for each in commands)
        self.by_key: dict[str, str] = _unique((c.key, c.name) for c in commands if c.key)
        self.by_intent: dict[str, Command] = _unique((key, each) for key, _, each in heard)
        self.ranks = {key: rank for key, rank, _ in heard}
        self.modes: dict[str, Any] = _unique((mode.name, mode) for mode in modes)


def _ranks(command: Command) -> Mapping[str, int]:
    return {command.name: command.rank} if isinstance(command.rank, int) else command.rank or {}


def _unique(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in pairs:
        if name in found:
            raise ValueError(f"{name!r} is declared twice")
        found[name] = value
    return found
