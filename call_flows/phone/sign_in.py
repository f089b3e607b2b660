"""A code that signs the learner in to the browser phone, spoken or texted."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import ClassVar

from call_flows import dialogs
from call_flows.errand import Errand
from call_flows.exchange import Awaiting, Failure, Phrase, Span, transcribed
from call_flows.phone.asking import Answer, YesOrNo
from call_flows.phrasing import Phrases
from call_flows.state import Action, Request
from call_flows.turn import Turn

CODE_MINUTES = 10
_SPOKEN, _TEXTED = "spoken", "texted"
_DIGITS_IN_A_GROUP = 4


class NoCode(Enum):
    """What issuing gives in place of digits to say."""

    TEXTED = auto()
    TOO_MANY = auto()


def give(turn: Turn, how: str) -> None:
    if not how and turn.state.phone.can_text:
        entries = [("code_spoken", _SPOKEN), ("code_texted", _TEXTED)]
        dialogs.listing(
            turn,
            [(dialogs.words(turn, name), Request(Action.SIGN_IN_CODE, by)) for name, by in entries],
        )
        return
    turn.errand = IssueCode(transcribed(turn.line("code_text")) if how == _TEXTED else None)
    turn.log("give a sign-in code", "the learner asked")


@dataclass(frozen=True, slots=True)
class IssueCode(Errand):
    """Its result is the digits, if they are to be said: a text that fails is spoken instead."""

    comes_first: ClassVar[bool] = True
    text: str | None  # to send, with the code after it

    def carry_on(self, turn: Turn, result: str | NoCode | None) -> None:
        if isinstance(result, str):
            turn.remark("code_lasts", count=CODE_MINUTES)
            turn.begin(DidYouGetIt(digits=result))
        elif result is NoCode.TEXTED:
            turn.remark("code_sent")
            turn.remark("code_lasts", count=CODE_MINUTES)
        elif result is NoCode.TOO_MANY:
            turn.remark("code_too_many")
        else:
            turn.failure = Failure.TOOL
            turn.remark("try_later")


@dataclass(frozen=True, kw_only=True)
class DidYouGetIt(YesOrNo):
    digits: str = field(repr=False)

    def question(self, turn: Turn) -> Phrases:
        # A span for each digit: they are rendered already, and no code reaches the speech cache.
        spans = [Span(digit, turn.course.learner_language) for digit in self.digits]
        groups = (
            Phrase(tuple(spans[start : start + _DIGITS_IN_A_GROUP]), secret=True)
            for start in range(0, len(spans), _DIGITS_IN_A_GROUP)
        )
        return (*turn.line("code_is"), *groups, *turn.line("code_got_it"))

    def awaiting(self, turn: Turn) -> Awaiting:
        return replace(super().awaiting(turn), secret=True)  # people read a code back

    def agreed(self, turn: Turn, answer: Answer) -> None:
        turn.remark("back_to_it")

    def declined(self, turn: Turn) -> None:
        turn.begin(self)
