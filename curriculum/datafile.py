"""Reading the YAML files that courses, languages and the tutor's wording are kept in."""

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError


class CurriculumError(ValueError):
    """A bad data file. The message names the file, the place and the fix."""


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


Model = TypeVar("Model", bound=BaseModel)


def read_data(path: Path, model: type[Model]) -> Model:
    try:
        # The base loader keeps every value a string: "no" is a word here, not a boolean.
        return model.model_validate(yaml.load(path.read_bytes(), yaml.CBaseLoader))
    except (OSError, yaml.YAMLError, ValidationError) as error:
        raise CurriculumError(f"{path}: {error}") from error
