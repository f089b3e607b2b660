"""Opting in to a text after each call, and out of it."""

from call_flows.account import plan
from call_flows.account.asking import Agreement, YesOrNo
from call_flows.contract.phone import TextsChosen
from call_flows.core.commands import Request
from call_flows.core.turn import Turn


def offer(turn: Turn) -> None:
    if turn.state.phone.can_text and not turn.state.phone.texts:
        turn.open(TextsConsent())


def choose(turn: Turn, request: Request) -> None:
    phone, wanted = turn.state.phone, request.subject != "off"
    if not wanted:
        plan.change(turn, TextsChosen(False))
        turn.remark("texts_off")
    elif not phone.can_text:
        turn.remark("cannot_text")
    elif phone.texts:
        turn.remark("texts_on")
    else:
        offer(turn)
    turn.log("offer texts" if wanted else "stop texts", "the learner asked")


class TextsConsent(YesOrNo):
    is_consent = True
    asks = "texts_consent"

    def agreed(self, turn: Turn, answer: Agreement) -> None:
        plan.change(turn, TextsChosen(True, self.words(turn), answer.given))
        turn.remark("texts_on")
        turn.log("record consent", "the learner agreed to texts")
