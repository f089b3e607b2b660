"""Key 0: the call goes to the teacher if they take calls now, and otherwise a message is left."""

from call_flows import own_record
from call_flows.contract.phone import Rejoined, Transferred
from call_flows.phone import gate
from call_flows.state import RolePlay
from call_flows.turn import Turn

_MOST_WORDS_NAMED = 5


def ask_for(turn: Turn) -> None:
    phone = turn.state.phone
    has_failed = phone.rejoined is Rejoined.TRANSFER_FAILED
    if not phone.can_transfer or has_failed or gate.is_shut(turn.state):
        own_record.ask_for_message(turn)
        return
    turn.changes.append(Transferred(_summary(turn)))
    turn.say("transferring")
    turn.log("transfer", "the learner asked for a teacher, who takes calls at this hour")
    turn.state.signed_off = turn.hangs_up = turn.posed = True


def _summary(turn: Turn) -> str:
    activity = turn.state.activity
    doing = f"a {activity.mode}" if activity else f"the lesson “{turn.lesson.title}”"
    if isinstance(activity, RolePlay):
        doing += f", “{turn.course.scenes_by_id[activity.scene_id].title}”"
    at = f", at “{turn.item(turn.step.item_id).text}”" if turn.step else ""
    summary = f"{turn.learner.name or 'A learner'} asked for you during {doing}{at}."
    if not turn.state.phone.verified:
        summary += " Only the caller ID says who this is."
    missed = [turn.item(item_id).text for item_id, work in turn.worked_on().items() if work.missed]
    if missed:
        summary += f" Missed in this call: {', '.join(missed[-_MOST_WORDS_NAMED:])}."
    return summary
