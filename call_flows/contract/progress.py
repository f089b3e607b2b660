"""Saved progress: where a learner is in each course, and their habits.

What one release has saved, every later one must read. So a field that is added to a saved value
needs a default, and one that is not known is passed over.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum, auto
from typing import Any, Self, TypeVar

from pydantic import TypeAdapter, ValidationError

from call_flows.contract.profile import Profile
from call_flows.contract.value import Value
from curriculum.course import Course

_FORMAT = 1
_FAULTS_TO_RECUR = 3
_Part = TypeVar("_Part")


class Task(StrEnum):
    TEACH = auto()  # repeat a new item
    ECHO = auto()  # repeat the answer that was just given
    RECALL = auto()  # say it from its meaning
    RESPOND = auto()  # say it from a situation
    TRANSLATE = auto()  # say what it means
    LISTEN = auto()  # pick it out of a sentence


class Step(Value):
    """An open question about one item, or a sentence that carries it."""

    item_id: str  # or the id of a pattern's card; after a fault in a sentence, of what is to blame
    task: Task
    options: tuple[str, ...] = ()  # item ids or sentences, when it is multiple choice
    hints: int = 0
    misses: int = 0
    given_away: bool = False  # by the answer to a question of the learner's
    heard: bool = False  # to its end, at least once
    sentence: str | None = None  # the text of one of the course's
    part: int = 0  # when it is built up from the end, how many longer parts are to come
    given: tuple[str, ...] = ()  # its cards that the tutor has just said, which earn nothing
    is_blameless: bool = False  # it was missed, but through no one card

    @property
    def right_option(self) -> str:
        return self.sentence or self.item_id

    @property
    def is_repetition(self) -> bool:
        return self.task in (Task.TEACH, Task.ECHO)

    @property
    def answered_in_own_language(self) -> bool:
        return self.task in (Task.TRANSLATE, Task.LISTEN)

    @property
    def is_recognition(self) -> bool:
        return bool(self.options) or self.answered_in_own_language

    @property
    def is_helped(self) -> bool:
        return self.is_repetition or self.given_away or self.hints > 0 or self.misses > 0


class Place(Value):
    """Where a learner is in one course."""

    lesson_id: str
    announced: bool = False  # the lesson's aim has been said
    last_taught: str | None = None
    again: bool = False  # going over a lesson whose items have all been taught
    placed_at: str | None = None  # lessons before this one count as taught
    step: Step | None = None
    shaky: tuple[str, ...] = ()  # items still to be recalled, longest waiting first


class SentenceLog(Value):
    """A learner's latest sentences in one course, as runs of short keys with the oldest first."""

    asked: str = ""
    heard: str = ""  # from the tutor


class Pace(StrEnum):
    SLOW = auto()
    NORMAL = auto()
    FAST = auto()


class LanguageMix(StrEnum):
    """The language of the tutor's praise and instructions, from least of the taught one to most."""

    OWN = auto()
    AS_LEARNED = auto()  # each line changes over once its words are known
    TAUGHT = auto()


class CheckHistory(Value):
    """What the tutor keeps of a learner's speaking checks in one course."""

    course_id: str
    next_offer: date | None = None
    best: int | None = None  # the most lessons that a check has found known
    can: tuple[str, ...] = ()  # the hardest things that the last one showed they can do
    texts: tuple[str, ...] = ()  # of the latest questions, which are not asked again


class Habits(Value):
    """What is known of a learner whatever the course."""

    notice_heard: bool = False
    pace: Pace = Pace.NORMAL
    thinking_ms: int | None = None  # a running mean
    extra_think_ms: int = 0  # that they have asked for
    wants_praise: bool = True
    language_mix: LanguageMix = LanguageMix.AS_LEARNED
    tips: tuple[str, ...] = ()  # that have been heard
    faults: tuple[tuple[str, int], ...] = ()  # how often each kind was made
    goals: tuple[tuple[str, str], ...] = ()  # course and track; no track if they named none
    # The questions, stories and scenes that they have had, the latest last, each with its day.
    talked: tuple[tuple[str, date], ...] = ()
    checks: tuple[CheckHistory, ...] = ()

    @property
    def recurring_faults(self) -> list[str]:
        """The kinds of fault that have been made often, the commonest first."""
        return [kind for kind, count in self.faults if count >= _FAULTS_TO_RECUR]


_HABITS = TypeAdapter(Habits)
_PROFILE = TypeAdapter(Profile)
_SENTENCES = TypeAdapter(dict[str, SentenceLog])
_BY_COURSE = TypeAdapter(dict[str, Any])
_PLACE: TypeAdapter[Place | None] = TypeAdapter(Place | None)


@dataclass(slots=True)
class SavedProgress:
    """What is kept from one call to the next, apart from the cards."""

    course_id: str
    places: dict[str, Place] = field(default_factory=dict)  # by course
    habits: Habits = field(default_factory=Habits)
    sentences: Mapping[str, SentenceLog] = field(default_factory=dict)  # by course
    profile: Profile = field(default_factory=Profile)

    @classmethod
    def load(
        cls,
        saved: Mapping[str, Any],
        courses: Mapping[str, Course],
        default_course: str,
        today: date,
    ) -> Self:
        """Read what was saved. A part that no longer fits its course is dropped alone."""
        if saved.get("format") != _FORMAT:
            return cls(default_course)
        course_id, same_day = str(saved.get("course")), saved.get("day") == today.isoformat()
        progress = cls(course_id if course_id in courses else default_course)
        progress.habits = read_or(_HABITS, saved.get("habits"), Habits())
        progress.profile = read_or(_PROFILE, saved.get("profile"), Profile())
        progress.sentences = read_or(_SENTENCES, saved.get("sentences"), {})
        for course_id, fields in read_or(_BY_COURSE, saved.get("places"), {}).items():
            if place := read_or(_PLACE, fields, None):
                # The place in a course that is gone is kept, in case the course comes back.
                course = courses.get(course_id)
                progress.places[course_id] = (
                    _fit_place(place, course, same_day) if course else place
                )
        return progress

    def forget_person(self) -> None:
        """Forget what they have told of themselves, their goals and their recurring faults."""
        goals = tuple((course_id, "") for course_id, _ in self.habits.goals)  # not asked again
        self.profile, self.habits = Profile(), replace(self.habits, goals=goals, faults=())

    def dump(self, today: date, *, mid_step: bool = False, mode: object = None) -> dict[str, Any]:
        """As JSON, with the saved form of the main mode unless that is the lesson."""
        return {
            "format": _FORMAT,
            "day": today.isoformat(),
            "course": self.course_id,
            "mid_step": mid_step,
            "places": {
                course_id: _PLACE.dump_python(place, mode="json")
                for course_id, place in self.places.items()
            },
            "activity": mode,
            "habits": _HABITS.dump_python(self.habits, mode="json"),
            "profile": _PROFILE.dump_python(self.profile, mode="json"),
            "sentences": _SENTENCES.dump_python(dict(self.sentences), mode="json"),
        }


def on_course(saved: Mapping[str, Any], course_id: str) -> dict[str, Any]:
    """Saved progress, moved to another course. What was left open in the old one is dropped."""
    return {**saved, "course": course_id, "activity": None, "mid_step": False}


def saved_mode(saved: Mapping[str, Any], course_id: str) -> object:
    """The saved form of the main mode, if one was left open in this course."""
    is_current = saved.get("format") == _FORMAT and saved.get("course") == course_id
    return saved.get("activity") if is_current else None


def read_or(adapter: TypeAdapter[_Part], value: object, default: _Part) -> _Part:
    try:
        return adapter.validate_python(value)
    except ValidationError:
        return default


def _fit_place(place: Place, course: Course, same_day: bool) -> Place:
    placed_at = place.placed_at if course.lesson(place.placed_at or "") else None
    if course.lesson(place.lesson_id) is None:
        return Place(placed_at or course.lessons[0].id, placed_at=placed_at)
    step = fit_step(place.step, course, same_day)
    return replace(place, placed_at=placed_at, step=step, shaky=existing(place.shaky, course))


def fit_step(step: Step | None, course: Course, same_day: bool) -> Step | None:
    if step is None or step.item_id not in course.cards:
        return None
    if step.sentence and step.sentence not in course.sentences:
        return None
    if not all(
        each in (course.sentences if step.sentence else course.items) for each in step.options
    ):
        step = replace(step, options=())
    if same_day:
        return step
    # Yesterday's hint is no help today, so the answer counts again.
    options = step.options if step.task is Task.LISTEN else ()
    return Step(step.item_id, step.task, options, sentence=step.sentence)


def existing(item_ids: tuple[str, ...], course: Course) -> tuple[str, ...]:
    return tuple(item_id for item_id in item_ids if item_id in course.cards)
