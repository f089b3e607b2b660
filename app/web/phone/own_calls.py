"""The calls that a learner sees on /phone: the list of past ones, and each one's transcript."""

from datetime import datetime

from pydantic import BaseModel
from sqlmodel import Session, col, func, select

from app.core.end_reasons import EndReason
from app.core.messages import N_, Gettext
from app.features.coach import page as coach_page
from app.storage import call_parts, calls
from app.storage.tables import CallPartRow, CallRow, CallStatus, TurnRow
from app.storage.tables.features import CoachingRow
from app.web.views import CallView, TurnView, call_view
from curriculum.verdict import Verdict

_PAGE = 10
_PROBLEMS: dict[str | None, str | None] = {
    None: None,
    EndReason.GOODBYE: None,
    EndReason.HUNG_UP: None,
    EndReason.TOO_LONG: N_("The call reached its time limit. Call again to go on."),
    EndReason.TAKEN_OVER: N_("A newer call of yours took over from this one."),
}
_DROPPED = N_("The line dropped. Call again, and the lesson goes on where it stopped.")


class OwnCallView(CallView):
    choices: list[tuple[str, str]]  # the keys that the open question names, with their labels
    problem: str | None  # why it ended, if nobody meant it to; the page translates it
    summaries: list[str]  # of the live coach, once the call is over


class PastCall(BaseModel):
    sid: str
    at: datetime
    seconds: int
    answers: int
    right: int
    coached: bool


class PastCalls(BaseModel):
    calls: list[PastCall] = []  # newest first
    older: int | None = None  # the `before` that gives the next page


def own_view(
    session: Session, call: CallRow, learner_id: int | None, gettext: Gettext
) -> OwnCallView:
    """A call as one learner may see it, without the turns of others who had the phone.

    With no learner it is whole, for the browser that placed it.
    """
    view = call_view(session, call)
    if learner_id is not None:
        own = (turn for turn in calls.turns_of(session, call.id) if turn.learner_id == learner_id)
        view.turns = [TurnView(**turn.model_dump()) for turn in own]
        if call.learner_id != learner_id:
            view.learner_id, view.awaiting = learner_id, None
    is_over = call.status == CallStatus.COMPLETED
    return OwnCallView(
        **dict(view),
        choices=call.awaiting.get("key_labels", []) if call.awaiting and view.awaiting else [],
        problem=_PROBLEMS.get(call.end_reason, _DROPPED),
        summaries=coach_page.summaries(session, call.id, view.learner_id, gettext)
        if is_over
        else [],
    )


def past_calls(session: Session, learner_id: int, before: int | None) -> PastCalls:
    """A page of the learner's finished calls, by phone or browser."""
    query = call_parts.by_learner(select(CallRow, CallPartRow)).where(
        call_parts.rows_of([learner_id]),
        CallRow.status == CallStatus.COMPLETED,
        col(CallRow.started_at).is_not(None),
    )
    if before is not None:
        query = query.where(CallRow.id < before)
    found = session.exec(query.order_by(col(CallRow.id).desc()).limit(_PAGE + 1)).all()
    ids = [call.id for call, _ in found[:_PAGE]]

    def count_turns(*verdicts: Verdict) -> dict[int, int]:
        counts = select(TurnRow.call_id, func.count()).where(
            TurnRow.learner_id == learner_id,
            col(TurnRow.call_id).in_(ids),
            col(TurnRow.verdict).in_(verdicts),
        )
        return dict(session.exec(counts.group_by(col(TurnRow.call_id))).all())

    answers = count_turns(Verdict.RIGHT, Verdict.NEAR, Verdict.WRONG)
    right = count_turns(Verdict.RIGHT)
    coachings = select(CoachingRow.call_id).filter_by(learner_id=learner_id)
    coached = set(session.exec(coachings.where(col(CoachingRow.call_id).in_(ids))))
    listed = [
        PastCall(
            sid=call.sid,
            at=call.started_at,
            seconds=round(length.total_seconds())
            if (length := call_parts.length(call, part))
            else 0,
            answers=answers.get(call.id, 0),
            right=right.get(call.id, 0),
            coached=call.id in coached,
        )
        for call, part in found[:_PAGE]
    ]
    return PastCalls(calls=listed, older=ids[-1] if len(found) > _PAGE else None)
