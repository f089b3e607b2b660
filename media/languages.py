"""Reads a language's tables of voices and sounds from the folder that the application names."""

from functools import cache
from pathlib import Path
from typing import Any

_folders: dict[str, Path] = {}


def use_folders(parent: Path) -> None:
    """Name the folder that holds one folder for each language. Call this before reading a table."""
    _folders.update((folder.name, folder) for folder in sorted(parent.iterdir()))


def known_languages() -> list[str]:
    assert _folders, "call media.languages.use_folders first"
    return list(_folders)


@cache
def table(language: str, name: str) -> dict[str, Any]:
    """Read a language's `<name>.yaml`, with every value as text. Empty if it has no such file."""
    import yaml  # only here, since the voices' processes read no table

    if language in known_languages() and (path := _folders[language] / f"{name}.yaml").is_file():
        return dict(yaml.load(path.read_bytes(), yaml.CBaseLoader))
    return {}
