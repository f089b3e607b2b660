"""Key 0: the call goes to the teacher if they take calls now, and otherwise a message is left."""

from call_flows.contract.changes import LeftForTeacher, MessageKind
from call_flows.contract.phone import Rejoined, Transferred
from call_flows.core.commands import ANYONE, Command, Request
from call_flows.core.turn import Turn
from call_flows.understanding import menus

_MAX_MESSAGE_CHARS = 2000
_MOST_WORDS_NAMED = 5


def _ask_for(turn: Turn, _: Request) -> None:
    phone = turn.state.phone
    has_failed = phone.rejoined is Rejoined.TRANSFER_FAILED
    if not phone.can_transfer or has_failed or turn.state.is_gated:
        _ask_for_message(turn)
        return
    turn.changes.append(Transferred(_summary(turn)))
    turn.say("transferring")
    turn.log("transfer", "the learner asked for a teacher, who takes calls at this hour")
    turn.state.signed_off = turn.hangs_up = turn.posed = True


def _summary(turn: Turn) -> str:
    doing = turn.main.describe(turn)
    at = f", at “{turn.item(turn.step.item_id).text}”" if turn.step else ""
    summary = f"{turn.learner.name or 'A learner'} asked for you during {doing}{at}."
    if not turn.state.phone.verified:
        summary += " Only the caller ID says who this is."
    missed = [turn.item(item_id).text for item_id, work in turn.worked_on().items() if work.missed]
    if missed:
        summary += f" Missed in this call: {', '.join(missed[-_MOST_WORDS_NAMED:])}."
    return summary


def _ask_for_message(turn: Turn) -> None:
    turn.log("take a message", "the learner asked for a teacher")
    if turn.is_guest:
        turn.say("message_guest")
    else:
        menus.dictation(turn, "message_prompt", "message")


def _take_message(turn: Turn, request: Request) -> None:
    if text := request.words:
        turn.changes.append(LeftForTeacher(MessageKind.MESSAGE, text[:_MAX_MESSAGE_CHARS]))
    turn.remark("message_taken" if text else "message_none")
    turn.log("message", "left for the teacher" if text else "nothing was said")


COMMANDS = (
    Command("teacher", _ask_for, ANYONE, rank=200, key="0", confirm="confirm_teacher"),
    Command("message", _take_message, ANYONE),
)
