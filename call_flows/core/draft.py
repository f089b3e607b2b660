"""The reply that is being put together, with the course, cards and clock that it draws on."""

import random
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto
from functools import cached_property
from itertools import takewhile
from typing import Any, TypeVar

from call_flows.contract import phrasing
from call_flows.contract.changes import CardChanged, Change, Stake
from call_flows.contract.context import CallContext, Learner
from call_flows.contract.effects import Effect
from call_flows.contract.phrasing import Phrase, Phrases
from call_flows.contract.progress import LanguageMix, Place, Step
from call_flows.contract.replies import Failure
from call_flows.core.commands import Registry
from call_flows.core.deck import Deck, StoredCards
from call_flows.core.state import CallState, Work
from curriculum.course import Course, Item, Lesson, Sentence
from curriculum.grammar import grammar_of
from curriculum.instructions import taught_forms, words_to_know
from curriculum.knowing import cards_before, cards_needed
from curriculum.memory import Card
from curriculum.own_words import own_items
from curriculum.verdict import Verdict

_Memo = TypeVar("_Memo")
_UNTOUCHED = Work()
_FEW_VARIANTS = 3  # a line with more is said so often that one form alone would grate
_MERE_PRAISE = ("praise", "praise_repeat")  # not a quiz's verdict, or the word that ends a repair
_PERSONAL_SLOTS = ("name", "question")


class StepResult(Enum):
    """How a step ended."""

    RIGHT = auto()  # at the first try
    MISSED = auto()
    UNGRADED = auto()  # skipped, or never heard


@dataclass
class ReplyDraft:
    """The part of a `Turn` that knows nothing of modes."""

    state: CallState
    courses: Mapping[str, Course]
    learner: Learner
    context: CallContext
    registry: Registry
    now: datetime
    _stored: Callable[[Course], StoredCards]
    _seed: int

    def __post_init__(self) -> None:
        self.today = self.now.date()
        self.phrases: list[Phrase] = []
        self.repeatable: list[Phrase] = []
        self.changes: list[Change] = []
        self.moves: list[tuple[str, str]] = []
        self.verdict: Verdict | None = None
        self.item_id: str | None = None
        self.stake: Stake | None = None
        self.carried: tuple[tuple[str, Stake], ...] | None = None
        self.ended: tuple[str, StepResult] | None = None  # the item whose step this turn closed
        self.posed = False  # the question has been said
        self.that: str | None = None  # taught words that stand out more than the last ones said
        self.hangs_up = False
        self.extra_think_ms = 0
        self.failure: Failure | None = None
        self.effect: Effect | None = None
        self.effect_said: Phrases = ()  # while carrying on after an effect, like the next
        self.was_cut_off = False

    @property
    def course(self) -> Course:
        course_id = self.state.progress.course_id
        return self.state.courses.get(course_id) or self.courses[course_id]

    @property
    def deck(self) -> Deck:
        return Deck(self.course, self._stored(self.course), self.state, self.today)

    @property
    def is_guest(self) -> bool:
        return self.learner.id is None

    def random(self) -> random.Random:
        """A generator seeded by the turn, so that a withdrawn reply changes nothing after it."""
        return random.Random(f"{self._seed}/{self.state.turns}")

    @property
    def place(self) -> Place:
        return self.state.progress.places.get(self.course.id) or Place(self.course.lessons[0].id)

    @place.setter
    def place(self, place: Place) -> None:
        self.state.progress.places[self.course.id] = place

    @property
    def lesson(self) -> Lesson:
        return self.course.lesson(self.place.lesson_id) or self.course.lessons[0]

    def placed_past(self) -> Iterator[str]:
        """The items that count as taught, since a level test or a teacher put the learner later."""
        placed_at = self.place.placed_at
        earlier = takewhile(lambda lesson: placed_at not in (None, lesson.id), self.course.lessons)
        return (item.id for lesson in earlier for item in lesson.items)

    def memo(self, kind: type[_Memo]) -> _Memo:
        """What `keep` last kept of this frozen dataclass in this call, or else its defaults."""
        return self.state.memos.get(kind) or kind()

    def keep(self, memo: object) -> None:
        self.state.memos[type(memo)] = memo

    def item(self, item_id: str) -> Item:
        return self.course.cards[item_id]

    def sentence(self, step: Step) -> Sentence:
        """The step's sentence, or the part of it that is being built up."""
        whole = self.course.sentences[step.sentence or ""]
        if not step.part:
            return whole
        part = grammar_of(self.course).build_up(whole)[-1 - step.part :][0]
        return Sentence.model_construct(text=part, meaning=whole.meaning)

    def asked(self, step: Step) -> Item | Sentence:
        """What the step asks for."""
        return self.sentence(step) if step.sentence else self.item(step.item_id)

    def work(self, item_id: str) -> Work:
        return self.state.work.get((self.course.id, item_id), _UNTOUCHED)

    def worked_on(self) -> dict[str, Work]:
        """The items of this course that the call has touched, in the order of their coming up."""
        here = self.course.id
        return {item: work for (course, item), work in self.state.work.items() if course == here}

    def set_work(self, item_id: str, **changes: Any) -> None:
        self.state.work[self.course.id, item_id] = replace(self.work(item_id), **changes)

    def save(self, card: Card) -> None:
        self.changes.append(CardChanged(card, self.deck.get(card.item_id)))
        self.state.cards[card.course_id, card.item_id] = card

    def line(self, key: str, /, **slots: object) -> Phrases:
        """One of the tutor's lines. A span that holds a name or a learner's words is personal."""
        template = self._template(key, self._variant)
        phrases = phrasing.filled(self.course, key, template, slots)
        private = [s for s in slots if s in _PERSONAL_SLOTS or self._is_personal(slots[s])]
        if not private:
            return phrases
        blanked = slots | dict.fromkeys(private, "_")
        return phrasing.personal(phrases, phrasing.filled(self.course, key, template, blanked))

    def _is_personal(self, text: object) -> bool:
        """Whether it is someone's name, or any part of a phrase that the learner asked for."""
        if any(text == name for _, name in self.learner.household):
            return True
        own = (item for item in own_items(self.course) if item.kind == "word")
        return isinstance(text, str) and any(text in e.text or text in e.meaning for e in own)

    def _template(self, key: str, variant: int) -> str:
        """The line's form for a driver, or in the taught language, or else its usual one."""
        lines, mix = self.course.wording.lines, self.state.progress.habits.language_mix
        forms = () if mix is LanguageMix.OWN else taught_forms(self.course, key)
        variants = tuple(each for each in forms if self._may_instruct_with(words_to_know(each)))
        if self.state.is_driving and f"driving_{key}" in lines:
            variants = lines[f"driving_{key}"]
        elif not variants:
            variants = lines[key]
        elif (
            len(variants) == 1 and len(lines[key]) > _FEW_VARIANTS and mix is not LanguageMix.TAUGHT
        ):
            variants = tuple(each for usual in lines[key] for each in (*variants, usual))
        return variants[variant % len(variants)]

    def _may_instruct_with(self, text: str) -> bool:
        """Whether the words are known or wished for, and none is still to be recalled."""
        unsure = {self.state.last_visited, *self.place.shaky}
        is_wished = self.state.progress.habits.language_mix is LanguageMix.TAUGHT
        is_sure = unsure.isdisjoint(cards_needed(self.course, text) or ())
        return is_sure and (is_wished or self.knows(text))

    def knows(self, text: str) -> bool:
        """Whether the learner has been taught every word and pattern in a text."""
        if (cards := cards_needed(self.course, text)) is None:
            return False
        deck, placed = self.deck, cards_before(self.course, self.place.placed_at)
        return all(card in placed or deck.get(card) for card in cards)

    @cached_property
    def _variant(self) -> int:
        return self.random().randrange(60)  # which any usual number of variants divides

    def remark(self, key: str, /, **slots: object) -> None:
        """Say something that "repeat" leaves out, such as praise."""
        self.phrases += self.line(key, **slots)

    def praise(self, key: str) -> None:
        if key in _MERE_PRAISE and not self.state.progress.habits.wants_praise:
            return
        self.phrases += phrasing.filled(
            self.course, key, self._template(key, self.state.praised), {}
        )
        self.state.praised += 1

    def say(self, key: str, /, **slots: object) -> None:
        self.add(self.line(key, **slots))

    def say_prose(self, text: str) -> None:
        self.add(phrasing.prose(self.course, text))

    def add(self, phrases: Phrases) -> None:
        self.phrases += phrases
        self.repeatable += phrases

    def tip(self, key: str) -> None:
        """Say a tip, unless this learner has heard it or this turn already has one."""
        if self.state.tip is None and key not in self.state.progress.habits.tips:
            self.state.tip = key
            self.remark(key)

    def remember_what_was_said(self) -> None:
        """Keep this reply for "repeat" and "what does that mean?" in the next turn."""
        self.state.repeatable = tuple(self.repeatable)
        if words := self.that or phrasing.last_taught_words(self.course, self.state.repeatable):
            self.state.last_taught_words = words
        self.state.was_aside = bool(self.that) and self.verdict is None

    def log(self, move: str, why: str) -> None:
        self.moves.append((move, why))
