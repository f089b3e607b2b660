"""A mode that lies over the lesson and leaves it as it was: free talk, a PIN, choosing a time."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from call_flows.contract.events import Gist, Pressed, Silent, Spoke
from call_flows.contract.phrasing import Phrase
from call_flows.contract.replies import Awaiting

if TYPE_CHECKING:
    from call_flows.turn import Turn


class Interlude(ABC):
    """A frozen dataclass, opened with `turn.begin` and closed with `turn.end_interlude`.

    It changes by setting `turn.interlude`. A menu may open over it, and a change of mode closes
    it. It is not saved, so a dropped call resumes at the step beneath.
    """

    @abstractmethod
    def ask(self, turn: "Turn") -> None:
        """End the reply with its question. Not called once `turn.posed` is set."""

    @abstractmethod
    def awaiting(self, turn: "Turn") -> Awaiting: ...

    @abstractmethod
    def gist(self, turn: "Turn", spoke: Spoke) -> Gist | None:
        """What the words so far amount to, or None if they may be an ordinary command."""

    @abstractmethod
    def react(self, turn: "Turn", event: Spoke | Pressed | Silent) -> bool:
        """False leaves the event to the usual keys, commands and handling of silence.

        There, "skip", "no" and "go back" close the interlude, and three silences end the call.
        """

    def cut_off(self, turn: "Turn", heard: tuple[Phrase, ...]) -> None:  # noqa: B027
        """Of the last reply, only these phrases were played."""
