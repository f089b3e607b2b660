"""Reads the files in a language's folder, each when it is first needed."""

from collections.abc import Callable
from functools import cache

from curriculum import LANGUAGE_FOLDERS
from curriculum.datafile import Model, read_data


@cache
def languages_with(name: str) -> tuple[str, ...]:
    """The codes of the languages that have a `<name>.yaml`, in alphabetical order."""
    return tuple(sorted(path.parent.name for path in LANGUAGE_FOLDERS.glob(f"*/{name}.yaml")))


def file_reader(name: str, model: type[Model]) -> Callable[[str], Model]:
    """Make a cached function that reads a language's `<name>.yaml`, given the language's code.

    A language without that file gets the model's defaults.
    """

    @cache
    def read(code: str) -> Model:
        if code in languages_with(name):
            return read_data(LANGUAGE_FOLDERS / code / f"{name}.yaml", model)
        return model()

    return read
