"""The tutor's reply to an event: what to say, what to store, and what to listen for next."""

from enum import StrEnum

from call_flows.contract.changes import Change, Stake
from call_flows.contract.effects import Effect
from call_flows.contract.phrasing import Phrase
from call_flows.contract.value import Value
from curriculum.verdict import Verdict

CARRY_ON = "carry on"  # the move of a reply that makes none of its own
MODEL_ANSWER = "give a model's answer"  # the move by which a transcript marks one

# The keys that a question names, each with what it chooses. An empty label is for a plain digit.
KeyLabels = tuple[tuple[str, str], ...]


class AwaitingKind(StrEnum):
    REPEAT = "repeat"
    RECALL = "recall"
    CHOICE = "choice"
    OPEN = "open"


class Awaiting(Value):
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
    rivals: tuple[str, ...] = ()  # likely faulty wordings, each one word away from an answer
    any_voice: bool = False  # a recording may have answered, so no talk is taken for the room's
    replies: tuple[str, ...] = ()  # the likely ones to an open question, among answers and phrases
    key_labels: KeyLabels = ()


class Failure(StrEnum):
    """Why a turn did not go as it should, for the operator."""

    HEARING = "hearing"
    INTENT = "intent"
    RETRIEVAL = "retrieval"
    TOOL = "tool"
    GUARD = "guard"
    SLOW = "slow"
    HAND_OFF = "hand-off"


class Reply(Value):
    phrases: tuple[Phrase, ...]  # none, when the tutor only listens or an effect comes first
    awaiting: Awaiting | None  # None: hang up once the phrases have been heard
    move: str  # for the teacher: what the tutor did,
    why: str  # and why
    verdict: Verdict | None = None  # on the event replied to; None if that was not an answer
    item_id: str | None = None  # that the verdict is about
    changes: tuple[Change, ...] = ()  # to be stored before the phrases are spoken
    effect: Effect | None = None  # to be run meanwhile; `Tutor.carry_on` then ends the reply
    failure: Failure | None = None
    stake: Stake | None = None  # of the answer that the verdict is about
    # If the answer was a sentence: the other cards that it credits if it is, or is ruled, right.
    carried: tuple[tuple[str, Stake], ...] | None = None
