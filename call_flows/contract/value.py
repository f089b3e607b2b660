"""The base of immutable data, which a snapshot can share with the live tutor."""

from dataclasses import dataclass, field
from typing import dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value:
    """Every subclass is a frozen dataclass, with no need for the decorator."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
