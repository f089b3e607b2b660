"""Groups the questions that wait for a teacher, so that the same one is answered only once."""

import re
from dataclasses import dataclass

from sqlmodel import Session, col, select

from app.learning.scope import Scope
from app.storage.tables import CallRow, LearnerRow, MessageRow, TurnRow
from call_flows.contract.changes import MessageKind


@dataclass(frozen=True, slots=True)
class Asking:
    message: MessageRow
    learner: LearnerRow | None
    sid: str | None


def waiting(session: Session, scope: Scope) -> list[list[Asking]]:
    """The questions, grouped by their words and course. The group last asked comes first."""
    query = (
        select(MessageRow, LearnerRow, CallRow.sid)
        .outerjoin(LearnerRow, col(LearnerRow.id) == MessageRow.learner_id)
        .outerjoin(TurnRow, col(TurnRow.id) == MessageRow.turn_id)
        .outerjoin(CallRow, col(CallRow.id) == TurnRow.call_id)
        .where(col(MessageRow.handled_at).is_(None), MessageRow.kind == MessageKind.QUESTION)
        .where(scope.has_learner(MessageRow.learner_id))
        .order_by(col(MessageRow.id))
    )
    groups: dict[object, list[Asking]] = {}
    for message, learner, sid in session.exec(query):
        # Accents count, since a question about "papa" is not one about "papá".
        words = re.findall(r"\w+", re.sub("['’]", "", message.text.casefold()))
        groups.setdefault((message.course_id, *words), []).append(Asking(message, learner, sid))
    return sorted(groups.values(), key=lambda group: -group[-1].message.id)


def same_as(session: Session, scope: Scope, first: MessageRow, last_id: int) -> list[MessageRow]:
    """The waiting questions like this one, as far as the last that the teacher was shown."""
    for group in waiting(session, scope):
        if first in (messages := [each.message for each in group]):
            return [each for each in messages if each is first or each.id <= last_id]
    return [first]
