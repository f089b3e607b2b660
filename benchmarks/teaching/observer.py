"""Checks the teaching rules from outside: from what is said, awaited and stored, and nothing else.

It shares no code with the rules, and never reads a reply's own account of its move.
"""

import re
from collections import Counter
from dataclasses import dataclass, field

from fsrs import Rating

from benchmarks.teaching.learner import AskedItems
from call_flows.contract.changes import Rated
from call_flows.contract.events import Event, Pressed, Silent, Spoke
from call_flows.contract.replies import AwaitingKind, Reply
from curriculum.course import Course, Item
from curriculum.verdict import Verdict

_MAX_VISITS = 4
_MAX_NEVER_ASKED = 4
_MISSES = (Verdict.WRONG, Verdict.NEAR)
_GIVING_UP = ("I don't know", "no sé")


@dataclass
class _Call:
    last: Reply
    item: Item | None = None  # the latest that was awaited, through any menus since
    settled: bool = False  # the learner has said it, or been told it
    misses: int = 0  # in this visit
    helped: bool = False
    visits: Counter[str] = field(default_factory=Counter)
    rated: set[str] = field(default_factory=set)
    never_asked: set[str] = field(default_factory=set)  # new in this call


class Observer:
    def __init__(self, course: Course) -> None:
        self._course = course
        self._asked = AskedItems(course)
        self._heard: set[str] = set()
        self._prompted: set[str] = set()  # the second try may come after a quiz or a dropped line
        self._call: _Call | None = None
        self.broken: Counter[str] = Counter()
        self.turns = 0

    def opened(self, reply: Reply) -> None:
        self._call = _Call(reply)
        self._awaits(self._call, reply)

    def saw(self, event: Event, reply: Reply) -> None:
        call = self._call
        assert call and call.last.awaiting
        self.turns += 1
        item, kind = self._asked.of(call.last), call.last.awaiting.kind
        heard = isinstance(event, Silent) or getattr(event, "question_heard", False)
        if item and kind is AwaitingKind.REPEAT and (heard or reply.verdict is Verdict.RIGHT):
            self._heard.update(self._taught_by(item))
        if not heard and reply.verdict in _MISSES:
            self.broken["an interrupted question was graded"] += 1
        self._ratings(call, reply, item if kind is AwaitingKind.RECALL else None)
        if item and reply.verdict in _MISSES and kind is not AwaitingKind.REPEAT:
            self._repair(call, event, reply, item)
        if item and (reply.verdict is Verdict.RIGHT or kind is AwaitingKind.REPEAT):
            call.settled = True
            self._prompted.discard(item.id)
        if item and reply.verdict is Verdict.UNHEARD and self._asked.of(reply) != item:
            call.never_asked.difference_update(self._asked.cards(item))  # moved past, ungraded
        if event == Pressed("3") or self._hints(reply):
            call.helped = True
        self._awaits(call, reply)
        call.last = reply

    def _ratings(self, call: _Call, reply: Reply, recalled: Item | None) -> None:
        ratings = [change for change in reply.changes if isinstance(change, Rated)]
        if sum(rated.rating is Rating.Again for rated in ratings) > 1:
            self.broken["one fault was charged to several cards"] += 1
        for rated in ratings:
            if rated.item_id in call.rated:
                self.broken["rated twice in one call"] += 1
            call.rated.add(rated.item_id)
            passed = rated.rating is not Rating.Again
            # A wrong word in a sentence may be a fault of a pattern that the right one lacks.
            is_fault = not passed and recalled and self._asked.is_sentence(recalled)
            is_in_it = is_fault or (recalled and rated.item_id in self._asked.cards(recalled))
            if not is_in_it or (passed and call.helped):
                self.broken["credit for a repetition or a helped answer"] += 1
            if reply.verdict not in ((Verdict.RIGHT,) if passed else _MISSES):
                self.broken["rated without an answer to match"] += 1

    def _repair(self, call: _Call, event: Event, reply: Reply, item: Item) -> None:
        assert call.last.awaiting
        told = self._tells(reply, item, call.last.awaiting.language)
        tried = isinstance(event, Spoke) and event.text not in _GIVING_UP
        first_try = call.last.awaiting.kind is AwaitingKind.RECALL and item.id not in self._prompted
        if tried and first_try and told:
            self.broken["the answer was given before a second try"] += 1
        if not told and (call.misses or self._asked.of(reply) != item):
            self.broken["a miss was left without its answer"] += 1
        self._prompted = self._prompted - {item.id} if told else self._prompted | {item.id}
        call.misses += 1
        call.helped = True
        call.settled |= told

    def _awaits(self, call: _Call, reply: Reply) -> None:
        item = self._asked.of(reply)
        if item is None or reply.awaiting is None:
            return
        asks = reply.awaiting.kind is not AwaitingKind.REPEAT
        if asks and not self._heard.issuperset(self._asked.cards(item)):
            self.broken["asked before it was taught and heard"] += 1
        if item == call.item:
            if asks and call.settled:
                self.broken["asked again with nothing between"] += 1
            return
        call.item, call.settled, call.misses, call.helped = item, False, 0, False
        call.visits[item.id] += 1
        # A step that another mode interrupted is said once more on coming back to it.
        if call.visits[item.id] > _MAX_VISITS + 1:
            self.broken["came up too often in one call"] += 1
        if asks:
            call.never_asked.difference_update(self._asked.cards(item))
        elif item.id not in self._heard and not self._asked.is_sentence(item):
            call.never_asked.add(item.id)
            if len(call.never_asked) > _MAX_NEVER_ASKED:
                self.broken["too many new things at once"] += 1

    def _taught_by(self, repeated: Item) -> list[str]:
        """The item, or the patterns whose example this sentence is."""
        return [repeated.id] + [
            pattern.card_id
            for pattern in self._course.patterns.values()
            if pattern.example and pattern.example.text == repeated.text
        ]

    def _tells(self, reply: Reply, item: Item, answer_language: str) -> bool:
        spans = [span for phrase in reply.phrases for span in phrase.spans]
        if answer_language != self._course.language:
            quoted = (re.findall(r'"(.+)"', span.text) for span in spans)
            return _letters(item.meaning) in (_letters(text) for each in quoted for text in each)
        taught = (span.text for span in spans if span.language == self._course.language)
        return _letters(item.text) in map(_letters, taught)

    def _hints(self, reply: Reply) -> bool:
        return any(span.text.endswith("...") for phrase in reply.phrases for span in phrase.spans)


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower())
