"""What one teacher may see and change, and the log of what they changed.

Every page and API route reaches learners, classes and calls through a `Scope`. What lies outside
it is "not found", exactly as if it did not exist.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, TypeVar

from fastapi import HTTPException, Path
from sqlalchemy import ColumnElement, true
from sqlmodel import Session, SQLModel, col, select

from app.storage import call_parts, calls
from app.storage.tables import (
    DEFAULT_CLASS_ID,
    CallPartRow,
    CallRow,
    LearnerRow,
    MessageRow,
    TurnRow,
)
from app.storage.tables.console import ChangeRow, ClassRow, TeacherRow

MAX_ID = 2**31 - 1
PathId = Annotated[int, Path(ge=0, le=MAX_ID)]

_Row = TypeVar("_Row", bound=SQLModel)


@dataclass(frozen=True, slots=True)
class Scope:
    """Who is acting and when, with the queries that limit them to their own classes."""

    who: str  # as the log of changes names them
    now: datetime
    teacher: TeacherRow | None = None  # None for the operator: the API token, or a command

    @property
    def sees_everything(self) -> bool:
        return self.teacher is None or self.teacher.is_admin

    def has_class(self, class_id: Any) -> ColumnElement[bool]:
        """A condition on a column that holds a class's id."""
        if self.teacher is None or self.teacher.is_admin:
            return true()
        return col(class_id).in_(select(ClassRow.id).filter_by(teacher_id=self.teacher.id))

    def has_learner(self, learner_id: Any) -> ColumnElement[bool]:
        """A condition on a column that holds a learner's id. Guests are administrators' alone."""
        if self.sees_everything:
            return true()
        own = select(LearnerRow.id).where(self.has_class(LearnerRow.class_id))
        return col(learner_id).in_(own.correlate(None))

    def classes(self, session: Session) -> list[ClassRow]:
        rows = session.exec(select(ClassRow).where(self.has_class(ClassRow.id)))
        return sorted(rows, key=lambda row: (row.id == DEFAULT_CLASS_ID, row.name.casefold()))

    def reach(self, session: Session) -> Sequence[ClassRow | None]:
        """The classes that their wordings and answers apply to. None stands for every class."""
        return [None] if self.sees_everything else self.classes(session)

    def class_(self, session: Session, class_id: int) -> ClassRow:
        query = select(ClassRow).filter_by(id=class_id).where(self.has_class(ClassRow.id))
        return _found(session.exec(query).first(), "class")

    def learner(self, session: Session, learner_id: int) -> LearnerRow:
        learner = session.get(LearnerRow, learner_id)
        return _found(learner if self.sees(session, learner_id) else None, "learner")

    def call(self, session: Session, sid: str) -> CallRow:
        """Find a call. Read its turns with `turns`, since some may be another class's."""
        call = session.exec(select(CallRow).filter_by(sid=sid)).first()
        is_seen = call and (self.parts(session, call) or self.turns(session, call))
        return _found(call if is_seen else None, "call")

    def parts(self, session: Session, call: CallRow) -> dict[int | None, CallPartRow | None]:
        parts = call_parts.parts_in(session, call)
        return {who: part for who, part in parts.items() if self.sees(session, who)}

    def turns(self, session: Session, call: CallRow) -> list[TurnRow]:
        turns = calls.turns_of(session, call.id)
        seen = {who for who in {turn.learner_id for turn in turns} if self.sees(session, who)}
        return [turn for turn in turns if turn.learner_id in seen]

    def turn(self, session: Session, turn_id: int) -> TurnRow:
        turn = session.get(TurnRow, turn_id)
        return _found(turn if turn and self.sees(session, turn.learner_id) else None, "turn")

    def message(self, session: Session, message_id: int) -> MessageRow:
        row = session.get(MessageRow, message_id)
        return _found(row if row and self.sees(session, row.learner_id) else None, "message")

    def sees(self, session: Session, learner_id: int | None) -> bool:
        query = select(LearnerRow.id).filter_by(id=learner_id)
        own = query.where(self.has_class(LearnerRow.class_id))
        return self.sees_everything or session.exec(own).first() is not None

    def log(self, session: Session, what: str, about: LearnerRow | ClassRow | None = None) -> None:
        """Record a change, in the transaction that makes it.

        Only a line about a learner is erased with them, so no other line may name one.
        """
        session.add(
            ChangeRow(
                at=self.now,
                who=self.who,
                teacher_id=self.teacher.id if self.teacher else None,
                class_id=about.id if isinstance(about, ClassRow) else None,
                learner_id=about.id if isinstance(about, LearnerRow) else None,
                what=what,
            )
        )


def _found(row: _Row | None, kind: str) -> _Row:
    if row is None:
        raise HTTPException(404, f"there is no such {kind} in your classes")
    return row
