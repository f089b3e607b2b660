"""Enrolling a whole roster, in a few statements whatever its size, since calls wait for it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlmodel import Session, col, insert, select, update

from app.console.enrolling import IN_ANOTHER_CLASS
from app.console.scope import Scope
from app.errors import UserError
from app.material.roster_files import Pupil
from app.material.tables import Problem
from app.storage.tables import LearnerRow, NumberRow


class Outcome(StrEnum):
    NEW = "new"
    JOINING = "moved here"  # from another class, or named for the first time
    UNCHANGED = "already there"
    REFUSED = "refused"


@dataclass(frozen=True, slots=True)
class Step:
    line: int
    pupil: Pupil
    outcome: Outcome
    learner_id: int | None = None


def plan(
    session: Session, scope: Scope, class_id: int, entries: Sequence[tuple[int, Pupil]]
) -> list[Step]:
    """As for one enrolment: the same number and name are the same learner, and whoever has
    dialled in without a name takes the first one given for their number."""
    own = {class_.id for class_ in scope.classes(session)}
    query = select(NumberRow.address, LearnerRow.name, LearnerRow.id, LearnerRow.class_id)
    query = query.join(LearnerRow).where(col(NumberRow.address).in_({p.phone for _, p in entries}))
    known: dict[str, dict[str, tuple[int | None, int | None]]] = defaultdict(dict)
    for phone, name, row_id, its_class in session.exec(query.order_by(col(LearnerRow.chosen_at))):
        known[phone][(name or "").casefold()] = (row_id, its_class)
    steps = []
    for line, pupil in entries:
        named = known[pupil.phone].get(pupil.name.casefold())
        learner_id, now_in = named or known[pupil.phone].pop("", (None, None))
        if learner_id is None:
            outcome = Outcome.NEW
        elif now_in not in own and not scope.sees_everything:
            outcome = Outcome.REFUSED
        else:
            outcome = Outcome.UNCHANGED if named and now_in == class_id else Outcome.JOINING
        steps.append(Step(line, pupil, outcome, learner_id))
    return steps


def refusals(steps: Sequence[Step]) -> list[Problem]:
    return [Problem(s.line, IN_ANOTHER_CLASS) for s in steps if s.outcome is Outcome.REFUSED]


def tally(steps: Sequence[Step]) -> str:
    counts = Counter(step.outcome for step in steps)
    return ", ".join(f"{counts[each]:,} {each}" for each in Outcome if each is not Outcome.REFUSED)


def enrol(
    session: Session, scope: Scope, class_id: int, entries: Sequence[tuple[int, Pupil]]
) -> str:
    """Returns what was done. Consent to be rung is never imported."""
    class_ = scope.class_(session, class_id)
    steps = plan(session, scope, class_id, entries)
    if refused := refusals(steps):
        raise UserError(f"line {refused[0].line}: {refused[0].message}")
    joining = [
        {"id": step.learner_id, "name": step.pupil.name, "class_id": class_id}
        for step in steps
        if step.outcome is Outcome.JOINING
    ]
    new = [step.pupil for step in steps if step.outcome is Outcome.NEW]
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
    if missing := phones - ids.keys():
        rows = [{"address": phone} for phone in sorted(missing)]
        ids.update(_insert(session, NumberRow, rows, NumberRow.address))
    return ids


def _insert(session: Session, table: Any, rows: list[dict[str, Any]], key: Any) -> Sequence[Any]:
    """Each row's key and id. With RETURNING, SQLAlchemy sends a thousand rows to a statement."""
    return session.connection().execute(insert(table).returning(key, table.id), rows).all()
