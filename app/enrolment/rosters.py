"""Enrols a whole roster. It takes only a few statements, since live calls wait for the write."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlmodel import Session, col, insert, select, update

from app.core.errors import UserError
from app.core.phone_numbers import forms_of
from app.enrolment import sharing
from app.enrolment.sharing import Holder, Join, NumberClaim
from app.learning.files.roster_files import RosterEntry
from app.learning.files.tables import Problem
from app.learning.scope import Scope
from app.storage.learners import number_at
from app.storage.tables import LearnerRow, NumberRow


class RowOutcome(StrEnum):
    NEW = "new"
    JOINING = "moved here"  # from another class, or named for the first time
    UNCHANGED = "already there"
    REFUSED = "refused"


@dataclass(frozen=True, slots=True)
class RosterStep:
    line: int
    pupil: RosterEntry
    outcome: RowOutcome
    claim: NumberClaim


def plan(
    session: Session, scope: Scope, class_id: int, entries: Sequence[tuple[int, RosterEntry]]
) -> list[RosterStep]:
    """What each row would do, by the same rules as one enrolment."""
    own = {class_.id for class_ in scope.classes(session)}
    holders = sharing.holders_of(session, {pupil.phone for _, pupil in entries})
    steps = []
    for line, pupil in entries:
        on_the_number = holders[pupil.phone]
        claim = sharing.claim_for(on_the_number, pupil.name, class_id)
        known = claim.learner
        if not claim.is_within(own):
            outcome = RowOutcome.REFUSED
        elif known and known.name and known.class_id == class_id:
            outcome = RowOutcome.UNCHANGED
        else:
            outcome = RowOutcome.JOINING if known else RowOutcome.NEW
            # Later rows find the number as this one leaves it.
            others = [holder for holder in on_the_number if holder is not known]
            newcomer = Holder(known.id if known else None, pupil.name, class_id)
            holders.update({form: [*others, newcomer] for form in forms_of(pupil.phone)})
        steps.append(RosterStep(line, pupil, outcome, claim))
    return steps


def refusals(steps: Sequence[RosterStep]) -> list[Problem]:
    return [Problem(s.line, sharing.NOT_YOURS) for s in steps if s.outcome is RowOutcome.REFUSED]


def unconfirmed(steps: Sequence[RosterStep], join: Join | None) -> list[RosterStep]:
    """The rows whose number somebody else has, and that need more confirmation than `join`."""
    allowed = (step for step in steps if step.outcome is not RowOutcome.REFUSED)
    return [step for step in allowed if not step.claim.is_confirmed_by(join)]


def tally(steps: Sequence[RosterStep]) -> str:
    counts = Counter(step.outcome for step in steps)
    return ", ".join(
        f"{counts[each]:,} {each}" for each in RowOutcome if each is not RowOutcome.REFUSED
    )


def enrol(
    session: Session,
    scope: Scope,
    class_id: int,
    entries: Sequence[tuple[int, RosterEntry]],
    join: Join | None,
) -> str:
    """Import the rows, and return a summary. Consent to be rung is never imported."""
    class_ = scope.class_(session, class_id)
    steps = plan(session, scope, class_id, entries)
    if refused := refusals(steps):
        raise UserError(f"line {refused[0].line}: {refused[0].message}")
    if waiting := unconfirmed(steps, join):
        raise UserError(f"line {waiting[0].line}: {waiting[0].claim.warning}. Confirm it first")
    joining = [
        {"id": step.claim.learner.id, "name": step.pupil.name, "class_id": class_id}
        for step in steps
        if step.outcome is RowOutcome.JOINING and step.claim.learner
    ]
    new = [step.pupil for step in steps if step.outcome is RowOutcome.NEW]
    if joining:
        session.exec(update(LearnerRow), params=joining)
    if new:
        number_ids = _number_ids(session, {pupil.phone for pupil in new})
        alike = {"class_id": class_id, "created_at": scope.now, "chosen_at": scope.now}
        rows = [
            {"number_id": number_ids[phone], "name": name, "timezone": zone, **alike}
            for name, phone, zone in new
        ]
        _insert(session, LearnerRow, rows, LearnerRow.number_id)
    if new or joining:
        scope.log(session, f"Imported a roster into {class_.name}: {tally(steps)}", class_)
    return tally(steps)


def _number_ids(session: Session, phones: set[str]) -> dict[str, int]:
    query = select(NumberRow.address, NumberRow.id).where(col(NumberRow.address).in_(phones))
    ids = dict(session.exec(query).all())
    ids |= {p: number_at(session, p).id for p in sorted(phones) if len(forms_of(p)) > 1}
    if missing := phones - ids.keys():
        rows = [{"address": phone} for phone in sorted(missing)]
        ids.update(_insert(session, NumberRow, rows, NumberRow.address))
    return ids


def _insert(session: Session, table: Any, rows: list[dict[str, Any]], key: Any) -> Sequence[Any]:
    """Insert rows in bulk, a thousand to a statement, and return each one's key and id."""
    return session.connection().execute(insert(table).returning(key, table.id), rows).all()
