"""Plans a roster for a command or a script, where no preview can ask the teacher anything."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlmodel import Session

from app.enrolment import corrections, rosters
from app.enrolment.sharing import Join
from app.learning.files.roster_files import RosterEntry
from app.learning.files.tables import Problem
from app.learning.scope import Scope

OnCorrections = Literal["apply", "ignore"]


class RosterPlan(NamedTuple):
    steps: list[rosters.RosterStep]  # those that need nobody's word
    problems: list[Problem]
    corrected: dict[int, int]  # a learner's id, by line


def plan(
    session: Session,
    scope: Scope,
    class_id: int,
    entries: Sequence[tuple[int, RosterEntry]],
    join: Join | None,
    on_corrections: OnCorrections | None,
    option: str,
) -> RosterPlan:
    """A row that needs confirming is a problem. `option` shows how to give one: "--{} {}"."""
    steps = rosters.plan(session, scope, class_id, entries)
    likely = [each for each in corrections.suggest(session, class_id, steps) if each.is_likely]
    corrected = {each.step.line: each.learner_id for each in likely if on_corrections == "apply"}
    if corrected:
        steps = rosters.plan(session, scope, class_id, entries, corrected)
    waiting = {}
    for step in rosters.unconfirmed(steps, join):
        fix = option.format("join", step.claim.needs)
        waiting[step.line] = f"{step.claim.warning}. If that is meant, give {fix}"
    for each in likely if on_corrections is None else ():
        line, fix = each.step.line, option.format("corrections", "apply")
        if line in waiting:
            waiting[line] += f". But it may correct {each.name}; then give {fix}"
        elif each.changes_number or not join:  # `join` says that somebody else shares the phone
            waiting[line] = f"it may correct {each.name}; give {fix}, or ignore"
    waiting |= {each.line: each.message for each in rosters.refusals(steps)}
    return RosterPlan(
        [step for step in steps if step.line not in waiting],
        [Problem(*each) for each in waiting.items()],
        {line: learner_id for line, learner_id in corrected.items() if line not in waiting},
    )
