"""How the tutor, which does no I/O, gets something done that needs it."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    from call_flows.turn import Turn


class Errand(ABC):
    """A frozen dataclass that a flow puts in `turn.errand`, and that ends the reply for now.

    What the turn holds so far is saved and spoken while the errand's runner works. The runner may
    speak too. `carry_on` then finishes the same spoken turn, and the open question follows.
    """

    deadline_s: ClassVar[float] = 10
    # It changes nothing, so it may start before the learner has surely finished.
    may_start_early: ClassVar[bool] = False
    # It is quick and must not be cut off, so the reply is not begun until it is over.
    comes_first: ClassVar[bool] = False
    # The reply is whole without it: missing its deadline is no failure, and meanwhile the call
    # awaits what it would have awaited anyway.
    is_an_extra: ClassVar[bool] = False

    @abstractmethod
    def carry_on(self, turn: "Turn", result: Any) -> None:
        """Always called, once. `result` is None if the runner failed, ran late or was cut off.

        `turn.errand_said` is what the runner spoke. With `turn.was_cut_off`, the learner has
        taken the floor or gone, and nothing said now will be heard.
        """
