"""What the learner does on a call or in a chat, as the tutor is told of it."""

from enum import Enum, auto

from call_flows.contract.value import Value
from curriculum.verdict import Verdict


class Manner(Value):
    """How something was said."""

    loudness_db: float
    speech_ms: int
    pause_ms: int


class VoiceMatch(Value):
    """What the voiceprints make of an utterance."""

    is_learner: bool | None  # None: too short, or unsure
    housemate_id: int | None = None  # whom the caller has so far sounded more like


class Try(Value):
    """How the recogniser rated one try at a question."""

    answers: tuple[str, ...]  # that were awaited
    chance: float  # from 0 to 1, that one of them was said


class Guesses(Value):
    """What the sentence model makes of words: names with scores of about 0 to 1, best first."""

    intents: tuple[tuple[str, float], ...]
    notes: tuple[tuple[str, float], ...] = ()  # by their ids, should the words be a question


class Spoke(Value):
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
    voice: VoiceMatch | None = None
    # Of what may have been an answer: whether all of it was said, where the recogniser can tell.
    whole: bool | None = None
    tries: tuple[Try, ...] = ()  # those that went unheard just before, and then this one
    noisy: bool = False  # there is talk or loud noise in the room
    faint: bool = False  # there is no text because the voice was far softer than the learner's
    guesses: Guesses | None = None  # only where the tutor wanted them, and there is a model


class Pressed(Value):
    key: str
    question_heard: bool = True


class Silent(Value):
    noisy: bool = False


class OutOfTime(Value):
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
