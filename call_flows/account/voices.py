"""The optional voiceprint: recording it, forgetting it, and what is done about another voice.

A voice is never proof of who is calling. It can only keep a grade from being given, or lead to a
question.
"""

from dataclasses import replace
from functools import partial

from call_flows.account.asking import Agreement, Confirmation, YesOrNo, listening, request_in
from call_flows.contract import phrasing
from call_flows.contract.effects import AddToVoiceprint, ForgetVoice
from call_flows.contract.events import Gist, Pressed, Silent, Spoke
from call_flows.contract.replies import Awaiting, Failure
from call_flows.contract.value import Value
from call_flows.core.commands import Command, Request
from call_flows.core.turn import Mode, Turn
from call_flows.understanding import menus

_MOST_SENTENCES = 8
_LEAST_WORDS = 4  # of a sentence that is being repeated
_THINK_MS = 8000
# A cold, or another phone, can make a learner sound like a stranger. They are not locked out.
_MOST_REFUSALS = 2


class _Doubts(Value):
    refused: int = 0  # answers, since the learner's own voice was last heard
    housemate_suggested: bool = False


def _confirm_forgetting(turn: Turn, _: Request) -> None:
    turn.open(Confirmation("confirm_forget_voice", lambda t: t.run(ForgetVoice(), _forgotten)))


def keeps_from_grading(turn: Turn, spoke: Spoke) -> bool:
    """Whether this answer is in someone else's voice, in which case the learner is told so."""
    doubts = turn.memo(_Doubts)
    if spoke.voice is None or spoke.voice.is_learner is None:
        return False
    if spoke.voice.is_learner:
        turn.keep(replace(doubts, refused=0))
    if spoke.voice.is_learner or doubts.refused >= _MOST_REFUSALS:
        return False
    turn.keep(replace(doubts, refused=doubts.refused + 1))
    turn.remark("other_voice")
    turn.log("ask again", "the answer did not match the learner's voiceprint, so it is not graded")
    return True


def suggest_housemate(turn: Turn, spoke: Spoke) -> None:
    """Ask, once a call, whether this is the housemate whom the caller sounds like."""
    doubts, sounds_like = turn.memo(_Doubts), spoke.voice.housemate_id if spoke.voice else None
    name = dict(turn.learner.housemates).get(sounds_like or 0)
    has_effect = turn.effect and not turn.effect.is_an_extra
    is_busy = turn.mode is not turn.main or has_effect or turn.posed
    if name and turn.state.phone.verified and not doubts.housemate_suggested and not is_busy:
        turn.keep(replace(doubts, housemate_suggested=True))
        turn.effect = None
        menus.yes_or_no(turn, "is_that", Request("housemate", str(sounds_like)), name=name)
        turn.log("ask who is calling", "the voice is more like a housemate's voiceprint")


class _Offer(YesOrNo):
    is_consent = True
    asks = "voiceprint_offer"

    def agreed(self, turn: Turn, answer: Agreement) -> None:
        turn.remark("voiceprint_begin")
        turn.open(_Passage())
        turn.log("record a voiceprint", "the learner agreed")


class _Passage(Mode):
    sentences_said: int = 0

    def ask(self, turn: Turn) -> None:
        turn.add(phrasing.line(turn.course, "voiceprint_sentence", self.sentences_said))

    def awaiting(self, turn: Turn) -> Awaiting:
        return listening(turn, _THINK_MS)

    def gist(self, turn: Turn, spoke: Spoke) -> Gist | None:
        return Gist.MISTAKE if self._is_sentence(turn, spoke) else None

    def react(self, turn: Turn, event: Spoke | Pressed | Silent) -> bool:
        if not isinstance(event, Spoke) or not self._is_sentence(turn, event):
            return False
        turn.run(AddToVoiceprint(self.sentences_said), partial(_added, self.sentences_said))
        return True

    def _is_sentence(self, turn: Turn, spoke: Spoke) -> bool:
        request = request_in(turn, spoke)
        asks_out = request and request.command in ("stop_calls", "goodbye", "leave")
        return len(spoke.text.split()) >= _LEAST_WORDS and not asks_out


def _added(sentences_before: int, turn: Turn, result: bool | None) -> None:
    passage = turn.get(_Passage)
    if result:
        turn.close()
        turn.keep(replace(turn.memo(_Doubts), refused=0))
        turn.remark("voiceprint_saved")
        turn.log("save the voiceprint", "there was speech enough")
    elif (result is None and not turn.was_cut_off) or sentences_before >= _MOST_SENTENCES:
        turn.close()
        turn.failure = Failure.TOOL
        turn.remark("voiceprint_failed")
        turn.log("carry on", "no voiceprint could be made")
    else:
        turn.update(replace(passage, sentences_said=sentences_before + 1))


def _forgotten(turn: Turn, result: bool | None) -> None:
    turn.remark("voiceprint_forgotten" if result else "try_later")
    turn.log("forget the voiceprint", "the learner asked")


COMMANDS = (
    Command("voiceprint", lambda turn, _: turn.open(_Offer()), rank=170, is_feature=True),
    Command("forget_voice", _confirm_forgetting, rank=160, is_feature=True, destructive=True),
)
