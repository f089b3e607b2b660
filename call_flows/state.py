"""Everything the tutor holds between turns: what is saved, and what lasts for one call.

Values are frozen, so a checkpoint only has to copy the few containers that hold them.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum, auto
from typing import Literal
from zoneinfo import ZoneInfo

from call_flows.contract.phone import NoteHeard, Phone, ToldOfRecording
from call_flows.contract.phrasing import Phrases
from call_flows.contract.progress import Habits, Place, Step
from call_flows.interlude import Interlude
from curriculum.memory import Card


@dataclass(frozen=True, slots=True)
class Review:
    mode: Literal["review"] = "review"
    step: Step | None = None
    shaky: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Quiz:
    mode: Literal["quiz"] = "quiz"
    step: Step | None = None
    items: tuple[str, ...] = ()
    asked: int = 0
    right: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()
    counts: bool = True
    by_keys: bool = False


@dataclass(frozen=True, slots=True)
class Placement:
    mode: Literal["placement"] = "placement"
    step: Step | None = None
    rung: int = 0
    asked: int = 0
    missed_on_rung: bool = False


@dataclass(frozen=True, slots=True)
class RolePlay:
    scene_id: str
    beat_id: str
    mode: Literal["role-play"] = "role-play"
    pages_suggested: int = 0  # at this beat
    repeated: bool = False  # this beat's line, at the learner's request
    correction: tuple[str, str] | None = None  # of the latest slip: the wording and its meaning
    goal_reached: bool = False
    took_part: bool = False  # the learner gave or chose a reply, and did not skip them all


Activity = Review | Quiz | Placement | RolePlay


class Action(StrEnum):
    """What a learner can ask for, by voice, by key or from a list."""

    REPEAT = auto()
    SLOWER = auto()
    FASTER = auto()
    HINT = auto()
    SKIP = auto()
    DONT_KNOW = auto()
    YES = auto()
    NO = auto()
    RESUME = auto()
    LEAVE = auto()
    MORE = auto()
    WAIT = auto()
    GOODBYE = auto()
    STOP_CALLS = auto()
    TEACHER = auto()
    WHO_ARE_YOU = auto()
    MENU = auto()
    SETTINGS = auto()
    LESSON = auto()
    NEXT_LESSON = auto()
    LESSONS = auto()
    REVIEW = auto()
    QUIZ = auto()
    QUIZZES = auto()
    QUIZ_TOPICS = auto()
    PRACTICE_QUIZ = auto()
    WEAK_QUIZ = auto()
    RECENT_QUIZ = auto()
    ROLE_PLAY = auto()
    SCENES = auto()
    SUGGEST = auto()
    PLACEMENT = auto()
    SET_LEVEL = auto()
    QUESTION = auto()
    MEANING = auto()
    TRANSLATION = auto()
    PROGRESS = auto()
    DISPUTE = auto()
    FRUSTRATED = auto()
    TOO_EASY = auto()
    PACE = auto()
    COURSE = auto()
    LEARNER = auto()
    HOUSEMATE = auto()
    NEW_LEARNER = auto()
    NAME = auto()
    MESSAGE = auto()
    START_OVER = auto()
    SPEAKING = auto()  # the menu of the next three
    TALK = auto()
    SOUNDS = auto()
    COACH = auto()
    PHONE = auto()  # the menu of calls, texts and signing in
    VOICEPRINT = auto()
    FORGET_VOICE = auto()
    SIGN_IN_CODE = auto()
    NOTES = auto()  # that a teacher has left
    PIN = auto()
    TEXTS = auto()
    CALLS = auto()
    DAILY_CALL = auto()
    CALL_LATER = auto()
    WEEKENDS = auto()
    PAUSE_CALLS = auto()
    LIMIT_CALLS = auto()
    RESUME_CALLS = auto()
    TIME_ZONE = auto()


@dataclass(frozen=True, slots=True)
class Request:
    action: Action
    subject: str = ""  # the id of a lesson, scene, course or learner; a page; a pace
    words: str = ""  # a topic, word, name or message, as the learner put it
    by_key: bool = False
    said: str = ""  # the learner's whole words


@dataclass(frozen=True, slots=True)
class Option:
    key: str
    words: tuple[str, ...]
    request: Request


@dataclass(frozen=True, slots=True)
class Dialog:
    """A question that is not about an item. It lies over the step, which it leaves as it was."""

    name: str
    question: Phrases
    options: tuple[Option, ...] = ()
    yes: Request | None = None
    no: Request | None = None
    keys_help: Phrases = ()  # said once speech has failed twice
    is_guess: bool = False  # confirms a doubtful request, so it is dropped if it goes unanswered
    dictation: Action | None = None  # any words are taken down, for this action


@dataclass(frozen=True, slots=True)
class Announcement:
    """Something said unasked, and not yet known to have been heard."""

    phrases: Phrases
    told: NoteHeard | ToldOfRecording
    said_in_turn: int
    missed: bool = False
    tries: int = 1


@dataclass(frozen=True, slots=True)
class Work:
    """What one item has been through in this call."""

    visits: int = 0
    answers: int = 0  # that were given a verdict
    rated: bool = False
    helped: bool = False
    missed: bool = False
    used: bool = False


@dataclass(frozen=True, slots=True)
class Answering:
    """How one answer came."""

    loudness_db: float
    ms_a_letter: float
    pause_ms: int
    thinking_ms: int
    repeats: bool


@dataclass(frozen=True, slots=True)
class Miss:
    """The wrong tries at one question, which the learner could dispute."""

    item_id: str
    turn: int = 0  # of the last of them
    answers: tuple[int, ...] = ()  # `Work.answers` after each
    is_repetition: bool = False
    missed_earlier: bool = False  # at another question in this call
    before_lapse: Card | None = None  # if they made the card lapse


@dataclass(slots=True)
class State:
    course_id: str
    stretch_began: datetime  # since the last offer to stop
    places: dict[str, Place] = field(default_factory=dict)
    activity: Activity | None = None  # None: the lesson
    habits: Habits = field(default_factory=Habits)
    signed_off: bool = False  # the call ended with a goodbye

    # The rest lasts for one call, and only what `saving.remember` names outlives a reconnection.
    turns: int = 0
    after_effect: Callable[..., None] | None = None
    notice_said: bool = False  # in the last turn
    notice_missed: bool = False  # that turn was cut off before the end of it
    announcements: tuple[Announcement, ...] = ()
    phone: Phone = field(default_factory=Phone)  # the occasion's, as this call has changed it
    zone: ZoneInfo | None = None  # if the learner has set theirs in this call
    dialogs: tuple[Dialog, ...] = ()
    interludes: tuple[Interlude, ...] = ()  # under the dialogs, and over the step
    cards: dict[tuple[str, str], Card] = field(default_factory=dict)  # changed in this call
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
    slower_requests: int = 0
    eased_off: bool = False  # after repeated misses, until the learner recovers
    first_answers: tuple[Answering, ...] = ()
    latest_answers: tuple[Answering, ...] = ()  # since the last cue of flagging
    cues_taken: int = 0
    voices_refused: int = 0  # since the learner's own was last heard
    housemate_suggested: bool = False
    praised: int = 0
    sound_tips: tuple[tuple[str, int], ...] = ()  # the sound and the turn of each
    sound_rounds: int = 0  # of minimal pairs
    tip: str | None = None  # said in the last turn, and not yet known to be heard
    free_speech: tuple[str, ...] = ()  # the learner's own sentences since the last recap
    repeatable: Phrases = ()
    last_taught_words: str = ""  # what "that" is in "what does that mean?"

    def copy(self) -> "State":
        return replace(self, places=dict(self.places), cards=dict(self.cards), work=dict(self.work))
