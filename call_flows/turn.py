"""One reply in the making, with everything that the modes need in order to make it."""

import random
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from enum import Enum, auto
from functools import cached_property
from itertools import takewhile
from typing import Any

from call_flows.contract import phrasing
from call_flows.contract.changes import CardChanged, Change, Stake
from call_flows.contract.context import CallContext, Learner
from call_flows.contract.effects import Effect
from call_flows.contract.phrasing import Phrase, Phrases
from call_flows.contract.progress import Place, Step
from call_flows.contract.replies import Failure
from call_flows.deck import Deck, StoredCards
from call_flows.interlude import Interlude
from call_flows.state import Dialog, Review, RolePlay, State, Work
from curriculum.course import Course, Item, Lesson
from curriculum.memory import Card
from curriculum.verdict import Verdict

_UNTOUCHED = Work()
_PERSONAL_SLOTS = ("name", "question")


class Outcome(Enum):
    """How a step ended."""

    RIGHT = auto()  # at the first try
    MISSED = auto()
    UNGRADED = auto()  # skipped, or never heard


class Turn:
    def __init__(
        self,
        state: State,
        courses: Mapping[str, Course],
        learner: Learner,
        stored: Callable[[Course], StoredCards],
        now: datetime,
        seed: int,
        call_context: CallContext,
    ) -> None:
        self.state = state
        self.courses = courses
        self.learner = learner
        self.context = call_context
        self.now = now
        self.today = now.date()
        self._stored = stored
        self._seed = seed

        self.phrases: list[Phrase] = []
        self.repeatable: list[Phrase] = []
        self.changes: list[Change] = []
        self.moves: list[tuple[str, str]] = []
        self.verdict: Verdict | None = None
        self.item_id: str | None = None
        self.stake: Stake | None = None
        self.ended: tuple[str, Outcome] | None = None  # the item whose step this turn closed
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
        return self.courses[self.state.course_id]

    @property
    def deck(self) -> Deck:
        return Deck(self.course, self._stored(self.course), self.state, self.today)

    @property
    def is_guest(self) -> bool:
        return self.learner.id is None

    def random(self) -> random.Random:
        """The same for the same turn, so that a withdrawn reply changes nothing after it."""
        return random.Random(f"{self._seed}/{self.state.turns}")

    @property
    def place(self) -> Place:
        return self.state.places.get(self.course.id) or Place(self.course.lessons[0].id)

    @place.setter
    def place(self, place: Place) -> None:
        self.state.places[self.course.id] = place

    @property
    def lesson(self) -> Lesson:
        return self.course.lesson(self.place.lesson_id) or self.course.lessons[0]

    def placed_past(self) -> Iterator[str]:
        """The items that count as taught, since a level test or a teacher put the learner later."""
        placed_at = self.place.placed_at
        earlier = takewhile(lambda lesson: placed_at not in (None, lesson.id), self.course.lessons)
        return (item.id for lesson in earlier for item in lesson.items)

    @property
    def dialog(self) -> Dialog | None:
        return self.state.dialogs[-1] if self.state.dialogs else None

    @property
    def interlude(self) -> Interlude | None:
        """The one that has the learner's attention, if no dialog lies over it."""
        interludes = self.state.interludes
        return interludes[-1] if interludes and not self.dialog else None

    @interlude.setter
    def interlude(self, interlude: Interlude) -> None:
        self.state.interludes = (*self.state.interludes[:-1], interlude)

    def begin(self, interlude: Interlude) -> None:
        """Open it, in place of any dialog and of any other of its kind."""
        others = (each for each in self.state.interludes if type(each) is not type(interlude))
        self.state.interludes = (*others, interlude)
        self.state.dialogs, self.state.failures = (), 0

    def end_interlude(self) -> None:
        self.state.interludes, self.state.failures = self.state.interludes[:-1], 0

    @property
    def step(self) -> Step | None:
        activity = self.state.activity
        if isinstance(activity, RolePlay):
            return None
        return activity.step if activity else self.place.step

    @step.setter
    def step(self, step: Step | None) -> None:
        activity = self.state.activity
        if activity is None:
            self.place = replace(self.place, step=step)
        elif not isinstance(activity, RolePlay):
            self.state.activity = replace(activity, step=step)

    @property
    def is_teaching(self) -> bool:
        """In a lesson or a review, where a missed item is taught again and comes back."""
        return self.state.activity is None or isinstance(self.state.activity, Review)

    @property
    def shaky(self) -> tuple[str, ...]:
        activity = self.state.activity
        if isinstance(activity, Review):
            return activity.shaky
        return () if activity else self.place.shaky

    @shaky.setter
    def shaky(self, item_ids: tuple[str, ...]) -> None:
        if isinstance(self.state.activity, Review):
            self.state.activity = replace(self.state.activity, shaky=item_ids)
        elif self.state.activity is None:
            self.place = replace(self.place, shaky=item_ids)

    def item(self, item_id: str) -> Item:
        return self.course.items[item_id]

    def work(self, item_id: str) -> Work:
        return self.state.work.get((self.course.id, item_id), _UNTOUCHED)

    def worked_on(self) -> dict[str, Work]:
        """The items of this course that the call has touched, in the order of their coming up."""
        here = self.course.id
        return {item: work for (course, item), work in self.state.work.items() if course == here}

    def set_work(self, item_id: str, work: Work) -> None:
        self.state.work[self.course.id, item_id] = work

    def save(self, card: Card) -> None:
        self.changes.append(CardChanged(card, self.deck.get(card.item_id)))
        self.state.cards[card.course_id, card.item_id] = card

    def line(self, key: str, /, **slots: object) -> Phrases:
        """One of the tutor's lines. A span that holds a name or a learner's words is personal."""
        phrases = phrasing.line(self.course, key, self._variant, **slots)
        names = [name for _, name in self.learner.household]
        private = [slot for slot in slots if slot in _PERSONAL_SLOTS or slots[slot] in names]
        if not private:
            return phrases
        blanked = slots | dict.fromkeys(private, "_")
        return phrasing.personal(phrases, phrasing.line(self.course, key, self._variant, **blanked))

    @cached_property
    def _variant(self) -> int:
        return self.random().randrange(60)  # which any usual number of variants divides

    def remark(self, key: str, /, **slots: object) -> None:
        """Say something that "repeat" leaves out, such as praise."""
        self.phrases += self.line(key, **slots)

    def praise(self, key: str) -> None:
        self.phrases += phrasing.line(self.course, key, self.state.praised)
        self.state.praised += 1

    def say(self, key: str, /, **slots: object) -> None:
        self.add(self.line(key, **slots))

    def say_prose(self, text: str) -> None:
        self.add(phrasing.prose(self.course, text))

    def add(self, phrases: Phrases) -> None:
        self.phrases += phrases
        self.repeatable += phrases

    def tip(self, key: str) -> None:
        """Said once to each learner, and never two in a turn."""
        if self.state.tip is None and key not in self.state.habits.tips:
            self.state.tip = key
            self.remark(key)

    def remember_what_was_said(self) -> None:
        """For "repeat" and "what does that mean?" in the next turn."""
        self.state.repeatable = tuple(self.repeatable)
        if words := self.that or phrasing.last_taught_words(self.course, self.state.repeatable):
            self.state.last_taught_words = words

    def run(self, effect: Effect, then: Callable[["Turn", Any], None]) -> None:
        """End the reply for now with an effect. `then` is always called once, with its result.

        The result is None if the handler failed, ran late or was cut off.
        """
        self.effect, self.state.after_effect = effect, then

    def log(self, move: str, why: str) -> None:
        self.moves.append((move, why))
