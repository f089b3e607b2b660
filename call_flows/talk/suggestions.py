"""Fresh answers to "what can I say?"."""

from dataclasses import dataclass

from call_flows.talk.brief import ModelErrand


@dataclass(frozen=True, slots=True)
class Suggestion:
    text: str
    meaning: str


@dataclass(frozen=True, slots=True)
class Suggest(ModelErrand):
    """The runner speaks up to three replies, and gives them as a tuple of `Suggestion`."""

    given: tuple[str, ...]  # already, and so not wanted again
