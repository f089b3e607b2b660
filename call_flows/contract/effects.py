"""Effects: work that needs I/O, which the tutor asks for and a handler in `app` carries out."""

from dataclasses import field
from enum import Enum, StrEnum, auto
from typing import ClassVar

from call_flows.contract.model import Brief
from call_flows.contract.value import Value


class Effect(Value):
    """Work that is asked for in `Reply.effect`, which ends the reply for now.

    The reply so far is saved and spoken while the handler works, and the handler may speak too.
    `Tutor.carry_on` then takes its result, or None if it failed, and finishes the spoken turn.
    """

    deadline_s: ClassVar[float] = 10
    # It changes nothing, so it may start before the learner has surely finished.
    may_start_early: ClassVar[bool] = False
    # It is quick and must not be cut off, so the reply is not begun until it is over.
    comes_first: ClassVar[bool] = False
    # The reply is whole without it: missing its deadline is no failure, and meanwhile the call
    # awaits what it would have awaited anyway.
    is_an_extra: ClassVar[bool] = False


class ModelEffect(Effect):
    """A request to a language model. Its result is a `ModelResult` unless it says otherwise."""

    may_start_early: ClassVar[bool] = True
    deadline_s: ClassVar[float] = 90  # a backstop: each request has a far shorter one

    brief: Brief


class SecondOpinion(ModelEffect):
    """Asks whether the attempt is another way to say the item. The result is a bool."""

    deadline_s: ClassVar[float] = 1.5  # a verdict is not worth a longer silence

    item_id: str
    attempt: str


class Explain(ModelEffect):
    """The handler answers in its own words, from the brief's notes."""

    may_go_beyond: bool = False  # the notes, since none of them answers the question


class Translate(ModelEffect):
    """Asks for some words in both of the course's languages. The result is a `Suggestion`."""

    words: str


class Suggest(ModelEffect):
    """The handler speaks up to three replies, and gives them as a tuple of `Suggestion`."""

    given: tuple[str, ...]  # already, and so not wanted again


class Converse(ModelEffect):
    """The handler speaks the tutor's next line."""


class Interpret(ModelEffect):
    """The handler translates a line of the tutor's, or words that the learner asks about."""

    words: str


class Understand(ModelEffect):
    """The handler gives the name of the choice that the learner meant, or else speaks one line."""

    deadline_s: ClassVar[float] = 8

    choices: tuple[tuple[str, str], ...]  # the name of each intent, and an example of it


class Recap(ModelEffect):
    """The handler speaks a summary and corrections of the brief's history, and gives `Recapped`."""

    prepares_opener: bool = False


class FindWeakSounds(Effect):
    """Looks up the sounds that this learner finds hard, and gives the hardest first."""

    deadline_s: ClassVar[float] = 1


class ScoreTry(Effect):
    """Scores a try in pronunciation practice. The result is a `Checked` for each sound."""

    deadline_s: ClassVar[float] = 3

    text: str
    language: str


class ScoreAnswer(Effect):
    """Scores the sounds of a right answer. The result is a `Checked` for each."""

    deadline_s: ClassVar[float] = 0.4  # about as long as the shortest praise
    is_an_extra: ClassVar[bool] = True

    text: str
    language: str


class PinResult(Enum):
    RIGHT = auto()
    WRONG = auto()
    LOCKED = auto()  # after too many misses, so the digits were not looked at


class CheckPin(Effect):
    """Compare the digits with the learner's PIN. The right ones verify the call."""

    comes_first: ClassVar[bool] = True
    digits: str = field(repr=False)


class TextCode(Effect):
    """Text a new code to the caller's number. The result is whether the text was sent."""

    comes_first: ClassVar[bool] = True
    text: str  # the code follows it


class CheckCode(Effect):
    """Compare the digits with the code that was texted. The result is whether they match."""

    comes_first: ClassVar[bool] = True
    digits: str = field(repr=False)


class RingBack(Effect):
    """Book a call to this number for when the line is free. The result is whether it is booked."""

    comes_first: ClassVar[bool] = True
    offers_daily_call: bool


class NoCode(Enum):
    """What issuing gives in place of digits to say."""

    TEXTED = auto()
    TOO_MANY = auto()


class IssueCode(Effect):
    """Issue a sign-in code. The result is its digits, or `NoCode` if they are not to be said."""

    comes_first: ClassVar[bool] = True
    text: str | None  # to send, with the code after it


class AddToVoiceprint(Effect):
    """Add the last utterance to a voiceprint. The result is whether that is now saved."""

    deadline_s: ClassVar[float] = 30  # the model is loaded at its first use
    sentences_before: int


class ForgetVoice(Effect):
    """Erases the learner's voiceprint. Its result is whether that was done."""

    comes_first: ClassVar[bool] = True


class Button(StrEnum):
    """What a learner can do, by a key or on the page."""

    SAY = auto()
    MORE = auto()
    RETRY = auto()
    MINE = auto()  # the next words are the learner's
    SWAP = auto()  # the last words were put down to the wrong person
    FINISH = auto()


class _CoachEffect(Effect):
    """Tells the live coach something. Cards are made afterwards, so listening never waits."""

    comes_first: ClassVar[bool] = True


class BeginCoaching(_CoachEffect):
    brief: Brief
    scene_id: str = ""  # if the scene is one of the course's
    resumes: bool = False  # the conversation of a call that dropped, in its own scene


class Overhear(_CoachEffect):
    text: str  # empty if it could not be made out
    is_learner: bool | None  # by the voiceprint
    is_padding: bool = False  # such as "sí" or "ajá", which may or may not be a turn


class PressButton(_CoachEffect):
    button: Button


class SayCards(Effect):
    """Speaks each card as it is ready. Its result is whether the model failed."""

    deadline_s: ClassVar[float] = 60
    more: bool = False
    slowly: bool = False
