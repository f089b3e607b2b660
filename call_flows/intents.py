"""What the learner wants, when their words are not an answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from curriculum.course import Course
from curriculum.language import MAX_TEXT_CHARS, language, plain
from curriculum.patterns import compile_pattern


class Want(StrEnum):
    """The values are the keys of `intents` in a language file."""

    REPEAT = auto()
    SLOWER = auto()
    FASTER = auto()  # or back to the normal pace
    HINT = auto()
    DONT_KNOW = auto()
    SKIP = auto()
    YES = auto()  # or "go on"
    NO = auto()
    WAIT = auto()
    GOODBYE = auto()
    STOP_CALLING = auto()
    TEACHER = auto()
    MENU = auto()  # or "help"
    BACK = auto()  # leave this mode
    LESSON = auto()  # target: a lesson's id
    QUIZ = auto()  # target: a lesson's id
    QUIZ_WEAK = auto()
    QUIZ_YESTERDAY = auto()
    REVIEW = auto()
    ROLE_PLAY = auto()  # target: a scene's id
    WHAT_CAN_I_SAY = auto()
    MORE = auto()
    I_WAS_RIGHT = auto()
    PROGRESS = auto()  # "how am I doing?"
    SET_LEVEL = auto()  # target: "beginner", "intermediate" or "advanced"
    PLACEMENT = auto()
    SWITCH_COURSE = auto()  # target: a course's id
    SWITCH_LEARNER = auto()  # words: the name
    START_OVER = auto()
    MEANING_OF = auto()  # words: for `retrieval.meaning_of`
    HOW_TO_SAY = auto()  # words: for `retrieval.translation_of`
    MEANING_OF_THAT = auto()
    QUESTION = auto()  # words: all of it, for `retrieval.find_note`


@dataclass(frozen=True, slots=True)
class Intent:
    want: Want
    confident: bool = True  # if not, confirm before acting
    target: str | None = None  # None if nothing was named, or nothing that exists
    words: str = ""  # the argument as the learner put it

    @property
    def unknown_topic(self) -> bool:
        """A lesson, scene or course was named, in `words`, that there is none of."""
        topical = (Want.LESSON, Want.QUIZ, Want.ROLE_PLAY, Want.SWITCH_COURSE)
        return self.want in topical and self.target is None and bool(self.words)


def understand(text: str, course: Course, courses: Sequence[Course] = ()) -> Intent | None:
    """The intent of a text in either language of the course; `courses` may be switched to.

    Grade first: an expected answer outranks a command that sounds the same.
    """
    if len(text) > MAX_TEXT_CHARS:
        return None
    for code in (course.learner_language, course.language):
        tongue = language(code)
        said = "".join(plain(word) + " " for word in tongue.words(text))
        for name, ways in tongue.intents.items():
            for pattern in (*ways.say, *ways.alone):
                if match := compile_pattern(plain(pattern)).fullmatch(said):
                    words = next(filter(None, match.groups()), "").strip()
                    named = [*(course.scenes if name == "role_play" else course.lessons), *courses]
                    ids = (
                        each.id
                        for each in named
                        if any(f" {plain(t)} " in f" {words} " for t in (each.title, *each.topics))
                    )
                    return Intent(Want(name), target=next(ids, None), words=words)
    return None


def command_phrases(course: Course, *wants: Want) -> tuple[tuple[str, str], ...]:
    """(text, language) of the short forms of these commands, or of all, for a recogniser."""
    return tuple(
        (phrase, code)
        for code in (course.learner_language, course.language)
        for name, ways in language(code).intents.items()
        if not wants or name in wants
        for phrase in ways.say
    )


def filler_phrases(course: Course) -> tuple[tuple[str, str], ...]:
    """(text, language) of the commonest fillers and backchannels, for a recogniser."""
    return tuple(
        (phrase, code)
        for code in (course.learner_language, course.language)
        for phrase in language(code).fillers[:2] + language(code).backchannels[:3]
    )
