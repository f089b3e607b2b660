"""A simulated learner who forgets by the calendar, hesitates, is misheard and hangs up.

Its memory is not FSRS. Each meeting with a word leaves a trace that fades by a power law, and
fades faster if the word was still fresh; the chance of recall rises with the sum of the traces.
The constants are assumptions, not findings.
"""

import math
import random
import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from call_flows.contract.events import Event, Pressed, Silent, Spoke
from call_flows.contract.replies import AwaitingKind, Reply
from curriculum.course import Course, Item
from curriculum.sentence_book import sentence_book
from curriculum.verdict import Verdict

_SLOWEST_DECAY = 0.18
_DECAY_IF_FRESH = 0.22
_SECONDS_AT_FULL_RATE = 300  # after a call's length, less interferes and time counts for less
_LATER_RATE = 0.025
_THRESHOLD = -1.3
_NOISE = 0.25

# Chances at each turn.
_MISHEARD = 0.08
_FALSELY_BLAMED = 0.01
_SILENT = 0.03
_HESITATES = 0.05
_CUTS_IN = 0.04
_HANGS_UP = 0.006
_ASKS_FOR_QUIZ = 0.004


class Memory:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._aptitude = random.Random(seed).gauss(0, 0.15)
        self._traces: dict[str, list[tuple[datetime, float]]] = defaultdict(list)

    @property
    def words_met(self) -> int:
        return len(self._traces)

    def meet(self, item_id: str, now: datetime) -> None:
        decay = _SLOWEST_DECAY + _DECAY_IF_FRESH * self._strength(item_id, now)
        self._traces[item_id].append((now, decay))

    def chance(self, item_id: str, now: datetime) -> float:
        if not (strength := self._strength(item_id, now)):
            return 0
        ease = self._aptitude + random.Random(f"{self._seed}/{item_id}").gauss(0, 0.25)
        return 1 / (1 + math.exp((_THRESHOLD - math.log(strength) - ease) / _NOISE))

    def words_recalled(self, now: datetime) -> float:
        """How many the learner would be expected to get right, unaided."""
        return sum(self.chance(item_id, now) for item_id in list(self._traces))

    def _strength(self, item_id: str, now: datetime) -> float:
        total = 0.0
        for then, decay in self._traces.get(item_id, ()):
            seconds = max((now - then).total_seconds(), 1)
            later = max(seconds - _SECONDS_AT_FULL_RATE, 0)
            total += (seconds - later + later * _LATER_RATE) ** -decay
        return total


class AskedItems:
    """Tells which item or sentence a reply is about, from nothing but the answer it awaits."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self._items: dict[tuple[str, str], Item] = {}
        for item in course.items.values():
            self._items.setdefault((item.text, course.language), item)
            self._items.setdefault((item.meaning, course.learner_language), item)
        for text, sentence in course.sentences.items():
            as_item = Item.model_construct(id=text, text=text, meaning=sentence.meaning)
            self._items.setdefault((text, course.language), as_item)

    def is_sentence(self, item: Item) -> bool:
        return item.id not in self._course.items

    def cards(self, item: Item) -> tuple[str, ...]:
        """The words and patterns in what is asked."""
        is_sentence = self.is_sentence(item)
        return sentence_book(self._course).entry(item.text).cards if is_sentence else (item.id,)

    def words(self, item: Item) -> list[Item]:
        return [self._course.items[each] for each in self.cards(item) if each in self._course.items]

    def of(self, reply: Reply) -> Item | None:
        awaiting = reply.awaiting
        if awaiting is None or not awaiting.answers or awaiting.kind is AwaitingKind.OPEN:
            return None
        in_own_language = awaiting.language != self._course.language
        if awaiting.kind is AwaitingKind.CHOICE and in_own_language and not awaiting.meanings:
            return None  # a menu, whose "yes" is not the meaning of a word
        return self._items.get((awaiting.answers[0], awaiting.language))


@dataclass
class SimulatedLearner:
    course: Course
    memory: Memory
    rng: random.Random

    def __post_init__(self) -> None:
        self._asked = AskedItems(self.course)
        self._met: list[Item] = []
        self.recalls: list[bool] = []

    def answer(self, reply: Reply, now: datetime, *, wants_to_stop: bool) -> Event | None:
        """None: hangs up."""
        awaiting, luck = reply.awaiting, self.rng.random
        if awaiting is None or luck() < _HANGS_UP:
            return None
        if wants_to_stop:
            return self._command("stop for today") if luck() < 0.5 else None
        if luck() < _SILENT:
            return Silent()
        if luck() < _CUTS_IN:
            return Spoke("sorry what", Verdict.UNHEARD, question_heard=False)
        item = self._asked.of(reply)
        if item is None and awaiting.answers and awaiting.language == self.course.language:
            # A question about the learner, a line in a scene, or a part of a long sentence.
            return Spoke(awaiting.answers[0], Verdict.RIGHT, awaiting.language, True)
        if item is None and awaiting.kind is AwaitingKind.OPEN:
            return Pressed("4")
        if item is None:
            return Pressed("5") if "yes" in awaiting.answers else Pressed("1")
        if luck() < _ASKS_FOR_QUIZ:
            return self._command("quiz me")
        if luck() < _HESITATES:
            return Spoke("uh", Verdict.UNHEARD, listed=True)
        words = self._asked.words(item)
        if awaiting.kind is AwaitingKind.REPEAT:
            self._met = [*self._met[-20:], *words]
        else:
            helped = self._help(reply)
            lost = [word for word in words if luck() >= self.memory.chance(word.id, now) + helped]
            self.recalls.append(not lost)
            if lost:
                return self._miss(item, lost[0], awaiting.language)
        for word in words:
            self.memory.meet(word.id, now)
        if luck() < _MISHEARD:
            return Spoke("", Verdict.UNHEARD)
        if luck() < _FALSELY_BLAMED:
            return Spoke("brrr", Verdict.WRONG, awaiting.language)
        thinking_ms = round(self.rng.lognormvariate(7.2, 0.5))
        return Spoke(awaiting.answers[0], Verdict.RIGHT, awaiting.language, True, thinking_ms)

    def _help(self, reply: Reply) -> float:
        hinted = any(span.text.endswith("...") for p in reply.phrases for span in p.spans)
        choice = reply.awaiting is not None and reply.awaiting.kind is AwaitingKind.CHOICE
        return 0.4 if choice else 0.2 if hinted else 0

    def _miss(self, item: Item, lost: Item, language: str) -> Event:
        """Give up, or put another word in place of the one that is lost."""
        others = [other for other in self._met if other.id != lost.id]
        luck = self.rng.random()
        if luck < 0.2:
            return Pressed("3")
        if luck < 0.6 or not others or language != self.course.language:
            return self._command("I don't know")
        other, whole = self.rng.choice(others).text, item.text.lower()
        said = re.sub(rf"\b{re.escape(lost.text.lower())}\b", other, whole)
        return Spoke(other if said == whole else said, Verdict.WRONG, language, listed=True)

    def _command(self, text: str) -> Spoke:
        return Spoke(text, Verdict.UNHEARD, self.course.learner_language, listed=True)
