"""What passes between the tutor and whatever carries the conversation: a call or a chat."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from call_flows.errand import Errand
from call_flows.record import Change, Stake
from curriculum.verdict import Verdict

CARRY_ON = "carry on"  # the move of a reply that makes none of its own
HIDDEN = "[hidden]"


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    language: str
    slow: bool = False
    personal: bool = False  # such as a name or a note, whose sound is never written to disk


@dataclass(frozen=True, slots=True)
class Phrase:
    """One sentence: the unit that is marked, heard or not heard, and resumed."""

    spans: tuple[Span, ...]
    fresh: bool = False  # made up for this turn, and perhaps only a clause: never cached
    secret: bool = False  # a sign-in code, which no transcript may hold

    @property
    def text(self) -> str:
        """As a transcript shows it. Spans carry their own punctuation."""
        return " ".join(span.text for span in self.spans)


def transcribed(phrases: tuple[Phrase, ...]) -> str:
    return " ".join(HIDDEN if phrase.secret else phrase.text for phrase in phrases)


class AwaitingKind(StrEnum):
    REPEAT = "repeat"
    RECALL = "recall"
    CHOICE = "choice"
    OPEN = "open"


@dataclass(frozen=True, slots=True)
class Awaiting:
    """What the tutor is listening for."""

    kind: AwaitingKind
    language: str  # of the answers
    other_language: str
    answers: tuple[str, ...] = ()  # the model answer first
    meanings: tuple[str, ...] = ()  # the answer in the other language, which must never pass
    # (text, language) of what else is likely: commands, fillers, other words of the course and
    # the beginnings of the answers.
    phrases: tuple[tuple[str, str], ...] = ()
    think_ms: int = 7000  # of silence after the question, before the tutor is told `Silent`
    corrected: tuple[str, ...] = ()  # how a false start may end in an answer: "no, siete"
    secret: bool = False  # a PIN, which no transcript or log may hold
    overhears: bool = False  # the words are not meant for the tutor, so nobody waits on it


@dataclass(frozen=True, slots=True)
class Manner:
    """How something was said."""

    loudness_db: float
    speech_ms: int
    pause_ms: int


@dataclass(frozen=True, slots=True)
class Voice:
    """What the voiceprints make of an utterance."""

    is_learner: bool | None  # None: too short, or unsure
    housemate_id: int | None = None  # whom the caller has so far sounded more like


@dataclass(frozen=True, slots=True)
class Spoke:
    text: str  # empty for a noise or a mumble
    # What the recogniser made of the sound against `Awaiting.answers`. None for typed text.
    verdict: Verdict | None = None
    language: str | None = None  # None for typed text
    listed: bool = False  # the recogniser confirmed the text as one of the answers or phrases
    thinking_ms: int | None = None  # from the end of the question to the first sound
    question_heard: bool = True  # False if the tutor was cut off before the end of its turn
    deaf: bool = False  # there is no text because no recogniser is working
    length_ms: int = 0  # of the sound, with the moments of quiet around it
    stops_short: bool = False  # the voice did not die away at the end
    manner: Manner | None = None
    voice: Voice | None = None
    # Of what may have been an answer: whether all of it was said, where the recogniser can tell.
    whole: bool | None = None


@dataclass(frozen=True, slots=True)
class Pressed:
    key: str
    question_heard: bool = True


@dataclass(frozen=True, slots=True)
class Silent:
    pass


@dataclass(frozen=True, slots=True)
class OutOfTime:
    """The call has reached its maximum length."""


Event = Spoke | Pressed | Silent | OutOfTime


class Gist(Enum):
    """What the words so far amount to, which decides how long the line waits for more."""

    EXPECTED = auto()  # a complete right answer or choice: reply at once
    DOUBTFUL = auto()  # the whole answer, perhaps, but not clear enough to pass: ask again soon
    COMMAND = auto()  # a complete command, request or question: reply after a short pause
    MISTAKE = auto()  # a complete, clearly wrong or near answer: reply after a short pause
    UNFINISHED = auto()  # the start of an answer, a hesitation, or words of no clear meaning
    WAIT = auto()  # "un momento", "espera"
    BACKCHANNEL = auto()  # "ajá", "okay", "uh": never an answer, and no reason to stop talking
    NOISE = auto()  # no words


class Failure(StrEnum):
    """Why a turn did not go as it should, for the operator."""

    HEARING = "hearing"
    INTENT = "intent"
    RETRIEVAL = "retrieval"
    TOOL = "tool"
    GUARD = "guard"
    SLOW = "slow"
    HAND_OFF = "hand-off"


@dataclass(frozen=True, slots=True)
class Reply:
    phrases: tuple[Phrase, ...]  # none, when the tutor only listens or an errand comes first
    awaiting: Awaiting | None  # None: hang up once the phrases have been heard
    move: str  # for the teacher: what the tutor did,
    why: str  # and why
    verdict: Verdict | None = None  # on the event replied to; None if that was not an answer
    item_id: str | None = None  # that the verdict is about
    changes: tuple[Change, ...] = ()  # to be stored before the phrases are spoken
    errand: Errand | None = None  # to be run meanwhile; `Tutor.carry_on` then ends the reply
    failure: Failure | None = None
    stake: Stake | None = None  # of the answer that the verdict is about
