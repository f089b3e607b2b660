"""What the tutor holds during one call.

Values are frozen, so a snapshot only has to copy the few containers that hold them.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Self
from zoneinfo import ZoneInfo

from call_flows.contract.phone import Phone
from call_flows.contract.phrasing import Phrases
from call_flows.contract.progress import SavedProgress
from call_flows.contract.value import Value
from curriculum.course import Course
from curriculum.memory import Card


class Work(Value):
    """What one item has been through in this call."""

    visits: int = 0
    answers: int = 0  # that were given a verdict
    rated: bool = False
    helped: bool = False
    missed: bool = False
    used: bool = False


class Miss(Value):
    """The wrong tries at one question, which the learner could dispute."""

    item_id: str
    turn: int = 0  # of the last of them
    answers: tuple[int, ...] = ()  # `Work.answers` after each
    is_repetition: bool = False
    missed_earlier: bool = False  # at another question in this call
    before_lapse: Card | None = None  # if they made the card lapse


@dataclass(slots=True)
class CallState:
    """The saved progress, and all that belongs to this call alone."""

    progress: SavedProgress
    began: datetime
    modes: tuple[Any, ...]  # the stack of `Mode`, with the main one first
    memos: dict[type, Any] = field(default_factory=dict)  # see `ReplyDraft.memo`
    after_effect: Callable[..., None] | None = None
    signed_off: bool = False  # the call ended with a goodbye
    turns: int = 0
    notice_said: bool = False  # in the last turn
    notice_missed: bool = False  # that turn was cut off before the end of it
    phone: Phone = field(default_factory=Phone)  # the context's, as this call has changed it
    zone: ZoneInfo | None = None  # if the learner has set theirs in this call
    cards: dict[tuple[str, str], Card] = field(default_factory=dict)  # changed in this call
    courses: Mapping[str, Course] = field(default_factory=dict)  # with words asked for in this call
    wiped: frozenset[str] = frozenset()  # courses started over
    work: dict[tuple[str, str], Work] = field(default_factory=dict)
    last_visited: str | None = None
    last_was_asked: bool = False
    results: tuple[bool, ...] = ()  # of the latest unaided attempts
    easy_win_owed: bool = False
    reviews: int = 0
    mixes_in_review: bool = False
    last_miss: Miss | None = None
    silences: int = 0  # in a row, like the next two
    failures: int = 0
    stalls: int = 0  # "uh" or "okay" and nothing more
    has_spoken: bool = False
    chooses_by_key: bool = False
    is_driving: bool = False
    slower_requests: int = 0
    eased_off: bool = False  # after repeated misses, until the learner recovers
    praised: int = 0
    tip: str | None = None  # said in the last turn, and not yet known to be heard
    free_speech: tuple[str, ...] = ()  # the learner's own sentences since the last recap
    repeatable: Phrases = ()
    last_taught_words: str = ""  # what "that" is in "what does that mean?"
    was_aside: bool = False  # those words were asked about, and are no part of the open question

    @property
    def is_gated(self) -> bool:
        """Whether the caller has yet to show who they are, and so may hear nothing personal."""
        return any(mode.is_gate for mode in self.modes)

    def copy(self) -> Self:
        progress = replace(self.progress, places=dict(self.progress.places))
        cards, work, memos = dict(self.cards), dict(self.work), dict(self.memos)
        return replace(self, progress=progress, cards=cards, work=work, memos=memos)
