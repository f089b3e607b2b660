"""Enrols a whole roster. It takes only a few statements, since live calls wait for the write."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlmodel import Session, col, insert, select, update

from app.core.errors import UserError
from app.core.phone_numbers import forms_of
from app.enrolment import enrolling, sharing
from app.enrolment.sharing import Holder, Join, NumberClaim
from app.learning.files.roster_files import RosterEntry
from app.learning.files.tables import Problem
from app.learning.joining import put_on_course
from app.learning.scope import Scope
from app.outreach.consent import plan_of
from app.storage.learners import number_at
from app.storage.tables import LearnerRow, NumberRow


class RowOutcome(StrEnum):
    NEW = "new"
    JOINING = "moved here"  # from another class, or named for the first time
    UNCHANGED = "already there"
    CORRECTED = "corrected"  # a learner of the class takes the row's name and number
    REFUSED = "refused"


@dataclass(frozen=True, slots=True)
class RosterStep:
    line: int
    pupil: RosterEntry
    outcome: RowOutcome
    claim: NumberClaim


def plan(
    session: Session,
    scope: Scope,
    class_id: int,
    entries: Sequence[tuple[int, RosterEntry]],
    corrected: Mapping[int, int] | None = None,
) -> list[RosterStep]:
    """What each row would do, by the same rules as one enrolment.

    `corrected` gives, by line, the id of the learner whose name or number that row corrects.
    """
    own = {class_.id for class_ in scope.classes(session)}
    holders = sharing.holders_of(session, {pupil.phone for _, pupil in entries})
    claims = _claims_of_corrections(session, class_id, entries, corrected or {}, holders)
    steps = []
    for line, pupil in entries:
        on_the_number = holders[pupil.phone]
        claim = claims.get(line) or sharing.claim_for(on_the_number, pupil.name, class_id)
        known = claim.learner
        if not claim.is_within(own):
            outcome = RowOutcome.REFUSED
        elif line in claims:
            outcome = RowOutcome.CORRECTED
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
    shown = [RowOutcome.NEW, RowOutcome.JOINING, RowOutcome.UNCHANGED]
    shown += [RowOutcome.CORRECTED] * bool(counts[RowOutcome.CORRECTED])
    return ", ".join(f"{counts[each]:,} {each}" for each in shown)


def enrol(
    session: Session,
    scope: Scope,
    class_id: int,
    entries: Sequence[tuple[int, RosterEntry]],
    join: Join | None,
    corrected: Mapping[int, int] | None = None,
) -> str:
    """Import the rows, and return a summary. Consent to be rung is never imported."""
    class_ = scope.class_(session, class_id)
    steps = plan(session, scope, class_id, entries, corrected)
    if refused := refusals(steps):
        raise UserError(f"line {refused[0].line}: {refused[0].message}")
    if waiting := unconfirmed(steps, join):
        raise UserError(f"line {waiting[0].line}: {waiting[0].claim.warning}. Confirm it first")
    joining: list[dict[str, Any]] = [
        {"id": step.claim.learner.id, "name": step.pupil.name, "class_id": class_id}
        for step in steps
        if step.outcome is RowOutcome.JOINING and step.claim.learner
    ]
    new = [step.pupil for step in steps if step.outcome is RowOutcome.NEW]
    corrections = [step for step in steps if step.outcome is RowOutcome.CORRECTED]
    for step in corrections:
        _correct(session, scope, (corrected or {})[step.line], step.pupil)
    if joining:
        session.exec(update(LearnerRow), params=joining)
        put_on_course(session, class_, [row["id"] for row in joining])
    if new:
        number_ids = _number_ids(session, {pupil.phone for pupil in new})
        alike = {"class_id": class_id, "created_at": scope.now, "chosen_at": scope.now}
        rows = [
            {"number_id": number_ids[phone], "name": name, "timezone": zone, **alike}
            for name, phone, zone in new
        ]
        _insert(session, LearnerRow, rows, LearnerRow.number_id)
    if new or joining or corrections:
        scope.log(session, f"Imported a roster into {class_.name}: {tally(steps)}", class_)
    return tally(steps)


def _claims_of_corrections(
    session: Session,
    class_id: int,
    entries: Sequence[tuple[int, RosterEntry]],
    corrected: Mapping[int, int],
    holders: dict[str, list[Holder]],
) -> dict[int, NumberClaim]:
    """Move each corrected learner among `holders`, and say whom they would come to share with."""
    query = select(LearnerRow.id, NumberRow.address).join(NumberRow)
    query = query.where(LearnerRow.class_id == class_id, col(LearnerRow.id).in_(corrected.values()))
    phones = dict(session.exec(query).all())
    if len(phones) < len(corrected):
        raise UserError("the class has changed since the preview; reload the page")
    rows = [(line, pupil, corrected[line]) for line, pupil in entries if line in corrected]
    for phone, on_the_number in holders.items():
        holders[phone] = [holder for holder in on_the_number if holder.id not in phones]
    claims = {}
    for line, pupil, learner_id in rows:
        others, forms = holders[pupil.phone], forms_of(pupil.phone)
        joined = () if phones[learner_id] in forms else tuple(others)
        claims[line] = NumberClaim(class_id, joined=joined)
        holders.update(
            {form: [*others, Holder(learner_id, pupil.name, class_id)] for form in forms}
        )
    return claims


def _correct(session: Session, scope: Scope, learner_id: int, pupil: RosterEntry) -> None:
    learner, number = session.get_one(LearnerRow, learner_id), number_at(session, pupil.phone)
    if learner.name != pupil.name:
        scope.log(session, f"A roster corrected the name from {learner.name}", learner)
        learner.name = pupil.name
    if number.id != learner.number_id:
        enrolling.change_number(session, learner, number, scope.now)
        if not plan_of(session, learner.id).zone_confirmed:
            learner.timezone = pupil.timezone
        scope.log(session, "A roster corrected the number; a daily call needs new consent", learner)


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
