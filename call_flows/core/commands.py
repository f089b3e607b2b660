"""Commands, which a learner gives by voice, by key or from a menu, and their registry."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from typing import Any, Literal

from call_flows.contract.value import Value
from curriculum.course import Course


class Request(Value):
    """One use of a command, with its arguments."""

    command: str
    subject: str = ""  # the id of a lesson, scene, course or learner; a page; a pace
    words: str = ""  # a topic, word, name or message, as the learner put it
    by_key: bool = False
    said: str = ""  # the learner's whole words

    @property
    def names_unknown_topic(self) -> bool:
        return bool(self.words) and not self.subject


# The turn is `Any` here, since `Turn` is built on both.
_Action = Callable[[Any, Request], None]


class Access(Enum):
    """Who may give a command."""

    ANYONE = auto()  # even before they have passed the gate: a PIN, or "is it you?"
    CALLER = auto()  # whom only a caller ID names
    VERIFIED = auto()


ANYONE, CALLER = Access.ANYONE, Access.CALLER


class Command(Value):
    """Everything about one command. A module declares its own in a tuple named `COMMANDS`."""

    name: str
    run: _Action | None  # None leaves it to `Mode.obey` of the mode on top
    access: Access = Access.VERIFIED
    # Its place among spoken commands: of two that are asked at once, the lower is meant. A number
    # is for the intent of the same name in the language files; a mapping names other intents.
    rank: int | Mapping[str, int] | None = None
    key: str = ""  # on the keypad
    confirm: str | _Action | None = None  # if it was doubtful: the line that asks, or what to do
    starts_mode: bool = False  # so every overlay and menu is closed first
    # What speech may name with it.
    argument: Literal["words", "lesson", "scene", "course", "track"] | None = None
    destructive: bool = False  # so a mere mention of it is never obeyed
    is_remark: bool = False  # it only answers a remark, which in a conversation is part of the talk
    is_feature: bool = False  # only for a call that offers the `Feature` of this name
    suits: Callable[[Course], bool] = lambda _: True  # a menu lists it for these courses
    refusal: Callable[[Any], str | None] = lambda _: None  # the line that says why it cannot be
    harmless: Callable[[Any, Request], bool] = lambda *_: False  # this use needs no verifying


def starter(name: str, run: _Action, **details: Any) -> Command:
    """A command that starts a mode, which any caller may do."""
    return Command(name, run, Access.CALLER, starts_mode=True, **details)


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
