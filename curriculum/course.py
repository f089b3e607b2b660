"""A course as data: lessons of items, notes on what beginners ask, and scenes to play.

Prose is in the learner's own language. Words of the taught language stand in [square brackets],
so that each span can be spoken in its own language.
"""

import re
from collections.abc import Mapping
from functools import cached_property
from itertools import zip_longest
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, model_validator

from curriculum.datafile import Data
from curriculum.wording import Wording, load_wording

TAUGHT_SPAN = re.compile(r"\[([^\]]*)\]")
PATTERN_PREFIX = "pattern:"  # begins the id of a pattern's card; no id in a course has a colon
KIND = re.compile(r"\b([A-Z][A-Z_]+)\b")  # in a scene's cue
KEPT = re.compile(r"\{([^{}]*)\}")  # in a beat's recall

_MAX_TEXT_CHARS = 500  # about half a minute of speech
_ID = re.compile(r"\w[\w.-]{0,63}")
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}")
_BRACKETED = re.compile(r"\[[^\[\]]*\w[^\[\]]*\]")


def _text(text: str) -> str:
    if len(text) > _MAX_TEXT_CHARS:
        raise ValueError(f"longer than {_MAX_TEXT_CHARS} characters; shorten it")
    if not any(map(str.isalnum, text)):
        raise ValueError("there is no word in it; fill it in")
    return " ".join(text.split())


def _plain(text: str) -> str:
    if "[" in text or "]" in text:
        raise ValueError("this field is all in one language; remove the [brackets]")
    return _text(text)


def _prose(text: str) -> str:
    text = _text(text)
    if re.search(r"[\[\]]", _BRACKETED.sub("", text)):
        raise ValueError("unbalanced or empty brackets; put one [pair] around each taught phrase")
    return text


def _id(text: str) -> str:
    if not _ID.fullmatch(text):
        raise ValueError("use up to 64 letters, digits and hyphens, with no spaces")
    return text


def _language_code(text: str) -> str:
    if not _LANGUAGE_CODE.fullmatch(text.lower()):
        raise ValueError("use a language's short code, such as es for Spanish")
    return text.lower()


Plain = Annotated[str, AfterValidator(_plain)]  # all in one language
Prose = Annotated[str, AfterValidator(_prose)]
Id = Annotated[str, AfterValidator(_id)]
LanguageCode = Annotated[str, AfterValidator(_language_code)]


Kind = Literal["noun", "verb", "adjective", "word"]
Gender = Literal["masculine", "feminine"]
ReplyKind = Literal[
    "yes-no", "number", "name", "place", "time", "person", "thing", "activity", "quality"
]


class Sentence(Data):
    """A text and its meaning. On one line: `speaker | text / variant = meaning @pattern`."""

    text: Plain
    meaning: Plain
    variants: tuple[Plain, ...] = ()  # right wordings that no rule derives
    patterns: tuple[Id, ...] = ()  # that it practises, besides those that its words show
    speaker: Plain | None = None  # in a dialogue

    @model_validator(mode="before")
    @classmethod
    def _from_one_line(cls, line: object) -> object:
        if not isinstance(line, str):
            return line
        if line.count(" = ") != 1:
            raise ValueError("write `text = meaning`, with a space on each side of one =")
        left, right = line.split(" = ")
        speaker, _, texts = left.rpartition(" | ")
        text, *variants = texts.split(" / ")
        meaning, *patterns = right.split(" @")
        given = {"variants": variants, "patterns": patterns, "speaker": speaker}
        return {"text": text, "meaning": meaning} | {k: v for k, v in given.items() if v}


class Example(Data):
    text: Plain
    meaning: Plain


class Item(Data):
    id: Id  # unique in its course and stable: learners' progress hangs on it
    text: Plain  # as it is taught; nouns carry their article
    meaning: Plain  # short enough to follow "How do you say"
    variants: tuple[Plain, ...] = ()  # other right answers
    other_meanings: tuple[Plain, ...] = ()  # other right translations
    cue: Prose | None = None  # a situation or question that the item answers, as prose
    example: Example | None = None
    note: Prose | None = None  # one short sentence of prose, said when the item is taught
    kind: Kind | None = None  # where its text and meaning do not show it
    gender: Gender | None = None  # where its article does not show it
    forms: dict[str, Plain] | None = None  # irregular forms that the language's tables lack
    words: tuple[Plain, ...] = ()  # that it also teaches, for use apart: "querer" with "quiero"

    @property
    def answers(self) -> tuple[str, ...]:
        return (self.text, *self.variants)

    @property
    def meanings(self) -> tuple[str, ...]:
        return (self.meaning, *self.other_meanings)


class TypicalError(Data):
    text: Plain  # what learners say by analogy with their own language
    cause: Prose


class Pattern(Data):
    """A piece of grammar, taught in a sentence or two and then practised in sentences."""

    id: Id  # unique in its course and stable, as an item's is
    title: Plain
    can: Prose | None = None  # follows "You can now": "say what you want to do"
    explanation: Prose | None = None
    example: Sentence | None = None
    questions: tuple[Prose, ...] = ()  # ways of asking for its note
    answer: Prose | None = None  # the note, if it says more than the explanation
    unlocks: tuple[str, ...] = ()  # forms and constructions, named in the language's grammar.yaml
    words: tuple[Plain, ...] = ()  # small words that it teaches and that are no items
    error: TypicalError | None = None

    @property
    def card_id(self) -> str:
        return PATTERN_PREFIX + self.id


class AboutMe(Data):
    """A question about the learner's own life, which takes any fitting reply."""

    ask: Sentence
    fact: Id  # what the reply tells us: "favorite-food"
    expects: tuple[ReplyKind, ...] = Field(min_length=1)
    among: tuple[Id, ...] = ()  # lessons or items; of the course's words, only theirs then fit
    replies: tuple[Sentence, ...] = Field(min_length=1)  # examples, easiest first
    reactions: tuple[Sentence, ...] = Field(min_length=1)
    reactions_to_no: tuple[Sentence, ...] = ()


class StoryQuestion(Data):
    ask: Sentence
    answers: tuple[Plain, ...] = Field(min_length=1)  # a full one first, then the words that count


class Story(Data):
    title: Plain  # in the learner's language
    lines: tuple[Sentence, ...] = Field(min_length=1)
    questions: tuple[StoryQuestion, ...] = Field(min_length=1)


class Track(Data):
    """Lessons that are brought forward for a learner with a certain goal."""

    id: Id
    title: Plain
    topics: tuple[Plain, ...] = ()  # the words by which a learner names the goal
    general: bool = False  # it gives way to any other track that is named with it
    lessons: tuple[Id, ...] = Field(min_length=1)


class Lesson(Data):
    id: Id
    title: Plain  # as it is said in a sentence: "numbers"
    aim: Prose  # one sentence of prose
    topics: tuple[Plain, ...] = ()  # what learners may call it, in either language
    items: tuple[Item, ...]
    patterns: tuple[Pattern, ...] = ()
    sentences: tuple[Sentence, ...] = ()
    about_me: tuple[AboutMe, ...] = ()
    story: Story | None = None
    scene: Id | None = None  # that it leads into
    after: Id | None = None  # the lesson that it follows when a track brings it forward

    @property
    def examples(self) -> tuple[Sentence, ...]:
        """The examples of its patterns."""
        return tuple(pattern.example for pattern in self.patterns if pattern.example)


def sentences_in(lessons: tuple[Lesson, ...]) -> dict[str, Sentence]:
    """The lessons' sentences and the patterns' examples by their text. The first one wins."""
    own = [sentence for lesson in lessons for sentence in lesson.sentences]
    examples = [example for lesson in lessons for example in lesson.examples]
    return {sentence.text: sentence for sentence in reversed(own + examples)}


class Note(Data):
    id: Id
    questions: tuple[Prose, ...]  # ways of asking for it
    answer: Prose  # prose, at most three short sentences


def _with_cues(line: str) -> tuple[str, dict[str, object]]:
    """A line without its ending `~ cue, cue`, and those cues as a field."""
    line, _, cues = line.partition(" ~ ")
    return line, {"cues": [cue.strip() for cue in cues.split(",")] if cues else []}


def _text_and_meaning(line: str) -> dict[str, object]:
    if line.count(" = ") != 1:
        raise ValueError("write `text = meaning`, with a space on each side of one =")
    text, meaning = line.split(" = ")
    return {"text": text, "meaning": meaning}


class Branch(Data):
    """One thing the learner may say in a scene, and where it leads.

    On one line: `text / variant = meaning -> beat ~ cue, cue`.
    """

    text: Plain
    meaning: Plain
    variants: tuple[Plain, ...] = ()
    to: Id  # a beat's id; in a file, the next beat if it is left out
    cues: tuple[Plain, ...] = ()  # by which other wordings are known: see `following/cues.py`

    @model_validator(mode="before")
    @classmethod
    def _refuse_unread_line(cls, fields: object) -> object:
        return _text_and_meaning(fields) if isinstance(fields, str) else fields

    @property
    def wordings(self) -> tuple[str, ...]:
        return (self.text, *self.variants)


def _branch(given: object, next_beat: object) -> object:
    """A branch's fields, from its line if it has one. A faulty line is left to be refused."""
    if isinstance(given, str) and given.count(" = ") == 1:
        line, cues = _with_cues(given)
        line, _, to = line.partition(" -> ")
        texts, _, meaning = line.partition(" = ")
        text, *variants = texts.split(" / ")
        given = {"text": text, "meaning": meaning, "variants": variants, "to": to.strip()} | cues
    if isinstance(given, dict) and not given.get("to"):
        return given | {"to": next_beat}
    return given


class Aside(Data):
    """The character's answer to a question on the side: `text ~ cue, cue`."""

    text: Plain
    cues: tuple[Plain, ...] = Field(min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _from_one_line(cls, line: object) -> object:
        if not isinstance(line, str):
            return line
        text, cues = _with_cues(line)
        return {"text": text} | cues


class Beat(Data):
    """One line of the other character. A beat without branches ends the scene."""

    id: Id
    text: Plain  # with `meaning`, it may be given as `line: text = meaning`
    meaning: Plain
    branches: tuple[Branch, ...] = ()
    reaches_goal: bool = False
    again: Plain | None = None  # the question in other words, for a learner who was not followed
    keeps: dict[str, Plain] = Field(default_factory=dict)  # a name for each kind to remember
    recall: tuple[Plain, ...] = ()  # the first whose {names} were kept is said before the line
    asides: tuple[Aside, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_its_line(cls, fields: object) -> object:
        if not isinstance(fields, dict) or not isinstance(fields.get("line"), str):
            return fields
        return {k: v for k, v in fields.items() if k != "line"} | _text_and_meaning(fields["line"])

    def recalling(self, kept: Mapping[str, str]) -> str | None:
        """What the character says back of the things that were kept, if anything."""
        for line in self.recall:
            if all(name in kept for name in KEPT.findall(line)):
                text = KEPT.sub(lambda found: kept[found[1]], line)
                return re.sub(r"\w", lambda first: first[0].upper(), text, count=1)
        return None

    @property
    def question(self) -> str:
        """The line's last sentence if that asks something, or else all of it."""
        return re.split(r"(?<=[.!?]) ", self.text)[-1] if self.text.endswith("?") else self.text


class Scene(Data):
    id: Id
    title: Plain
    topics: tuple[Plain, ...] = ()
    setting: Prose  # prose: where we are and who the tutor plays
    goal: Prose  # prose: what the learner is to get done
    beats: tuple[Beat, ...]  # the first one opens
    kinds: dict[str, str] = Field(default_factory=dict)  # members between commas, by NAME
    asides: tuple[Aside, ...] = ()  # for every beat

    @model_validator(mode="before")
    @classmethod
    def _read_branches(cls, fields: object) -> object:
        """Only here is the next beat known, to which a branch leads unless it names another."""
        if not isinstance(fields, dict) or not isinstance(beats := fields.get("beats"), list):
            return fields
        read = []
        for beat, after in zip_longest(beats, beats[1:]):
            if isinstance(beat, dict) and isinstance(beat.get("branches"), list):
                next_id = after.get("id") if isinstance(after, dict) else None
                beat = beat | {"branches": [_branch(each, next_id) for each in beat["branches"]]}
            read.append(beat)
        return fields | {"beats": read}

    @cached_property
    def beats_by_id(self) -> dict[str, Beat]:
        return {beat.id: beat for beat in self.beats}


class Course(Data):
    id: Id
    title: Plain  # in the learner's language: "Spanish"
    topics: tuple[Plain, ...] = ()  # what learners may call it, in any language
    language: LanguageCode  # that is taught
    learner_language: LanguageCode  # that the tutor explains in
    lessons: tuple[Lesson, ...]
    notes: tuple[Note, ...] = ()
    scenes: tuple[Scene, ...] = ()
    own_wording: Wording | None = None
    tracks: tuple[Track, ...] = ()
    classroom: tuple[Id, ...] = ()  # items that are taught early, for the tutor's instructions
    sample: bool = False  # a few lessons that show the idea, and no full course

    @property
    def codes(self) -> tuple[str, str]:
        """The learner's language, and the taught one."""
        return self.learner_language, self.language

    @property
    def wording(self) -> Wording:
        return self.own_wording or load_wording(self.learner_language)

    @cached_property
    def items(self) -> dict[str, Item]:
        """Every item by its id, in teaching order."""
        return {item.id: item for lesson in self.lessons for item in lesson.items}

    @property
    def original(self) -> "Course":
        """The course without any teacher's additions."""
        return self

    @property
    def shared(self) -> "Course":
        """The course as a whole class has it, without one learner's own words."""
        return self

    @property
    def syllabus(self) -> tuple[Lesson, ...]:
        """The lessons that lead from one level to the next, which teachers' lists do not."""
        return self.lessons

    @cached_property
    def patterns(self) -> dict[str, Pattern]:
        """Every pattern by its id, in teaching order."""
        return {pattern.id: pattern for lesson in self.lessons for pattern in lesson.patterns}

    @cached_property
    def cards(self) -> dict[str, Item]:
        """All that can have a card, by the card's id. A pattern's example stands for it."""
        return self.items | {
            pattern.card_id: Item.model_construct(
                id=pattern.card_id, text=example.text, meaning=example.meaning
            )
            for pattern in self.patterns.values()
            if pattern.explanation and (example := pattern.example)
        }

    @cached_property
    def sentences(self) -> Mapping[str, Sentence]:
        return sentences_in(self.lessons)

    def pattern_of(self, card_id: str) -> Pattern | None:
        is_pattern = card_id.startswith(PATTERN_PREFIX)
        return self.patterns.get(card_id.removeprefix(PATTERN_PREFIX)) if is_pattern else None

    def order(self, track: Track | None = None) -> tuple[Lesson, ...]:
        """The syllabus in teaching order, with a track's lessons brought forward."""
        if track is None:
            return self.syllabus
        moved = [each for each in self.syllabus if each.id in track.lessons]
        order = []
        for lesson in self.syllabus:
            if lesson.id not in track.lessons:
                order += [lesson, *(each for each in moved if each.after == lesson.id)]
        return tuple(order)

    def lesson(self, lesson_id: str) -> Lesson | None:
        return next((lesson for lesson in self.lessons if lesson.id == lesson_id), None)

    @cached_property
    def scenes_by_id(self) -> dict[str, Scene]:
        return {scene.id: scene for scene in self.scenes}
