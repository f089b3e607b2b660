"""Changes to a learner's record, which the tutor asks to have stored."""

from datetime import date
from enum import StrEnum

from fsrs import Rating

from call_flows.contract.value import Value
from curriculum.memory import Card


class Change(Value):
    """Something to be stored before the reply is spoken."""


class Checked(Value):
    """One try at a sound that learners find hard. If neither flag is set, nobody can be sure."""

    sound: str  # such as "trill"; its tip is the line `sound_trill`
    word: str
    score: int  # 0 to 100
    clear: bool = False
    faulty: bool = False


class SoundsScored(Change):
    """Scores of a learner's sounds. They have no part in any card or review."""

    checks: tuple[Checked, ...]


class SpeakingChecked(Change):
    """The result of a speaking check, which is an estimate from a few answers."""

    course_id: str
    lessons_known: int
    lessons: int  # in the course
    answers: int
    can: tuple[str, ...]  # what the patterns of those lessons let a learner do, easiest first


class CardChanged(Change):
    """The tutor's copy of a card has changed.

    Storage makes sure that the card exists, and adds the recognitions and uses gained. It works
    out the rest from the answer's verdict and stake, since the copy may be out of date.
    """

    card: Card
    before: Card | None = None


class Rated(Change):
    """The FSRS review that the tutor has given its copy of a card.

    Storage rates by the answer's verdict and stake instead. This is how the teaching benchmark
    checks the rules on credit from outside.
    """

    course_id: str
    item_id: str
    rating: Rating
    day: date


class Disputed(Change):
    """The learner says that these answers were right. Storage flags them and suspends any lapse."""

    course_id: str
    item_id: str
    answers_ago: tuple[int, ...]  # among this call's answers to the item, of which the latest is 0


class Stake(StrEnum):
    """What an answer can do to its card, if it is the call's first to be rated. A miss lapses."""

    UNAIDED = "unaided"  # a right one is rated Good
    SHAKY = "shaky"  # the word needed help earlier in the call, so a right one is rated Hard
    HINTED = "hinted"  # a right one earns nothing


class MessageKind(StrEnum):
    QUESTION = "question"  # that the notes could not answer
    MESSAGE = "message"  # left after key 0
    STUBBORN_WORD = "stubborn-word"
    MODEL_ANSWER = "model-answer"  # a question, and what a language model answered


class LeftForTeacher(Change):
    kind: MessageKind
    text: str


class StartedOver(Change):
    """Storage sets this course's cards and the last saved progress aside, for a teacher to undo."""

    course_id: str
    course_title: str


class StoppedCalls(Change):
    """This number is never to be rung."""


class SwitchedLearner(Change):
    """Someone else takes the phone. Their own tutor opens right after this reply's phrases."""

    learner_id: int | None  # None: a learner who is new to this number
    name: str | None = None  # of the new learner
