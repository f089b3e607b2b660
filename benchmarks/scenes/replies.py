"""Saying labelled replies at their beats, through the tutor as a typed call with no model does."""

import csv
from collections.abc import Iterable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from benchmarks.teaching.school import School, text_of
from call_flows.contract.events import Spoke
from curriculum.course import Course

LABELS = ("natural", "nonsense")


class Case(NamedTuple):
    course: str
    scene: str
    beat: str
    label: str
    reply: str
    meaning: str = ""


class Outcome(StrEnum):
    BRANCH = "took a branch"
    ASIDE = "answered on the side"
    LOST = "not followed"
    OTHER = "taken for a request or a hesitation"


class Result(NamedTuple):
    case: Case
    outcome: Outcome
    why: str  # from the tutor's log
    heard: str


def read_cases(path: Path, courses: dict[str, Course]) -> list[Case]:
    """The rows of a file with a tab between the fields of `Case`. A line with # is a comment."""
    cases = []
    lines = path.read_text(encoding="utf-8").splitlines()
    for number, row in enumerate(csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE), 1):
        if not row or row[0].startswith("#"):
            continue
        if len(row) not in (5, 6) or row[3] not in LABELS:
            raise SystemExit(f"{path}, line {number}: expected {', '.join(Case._fields)}")
        case = Case(*row)
        scene = (
            courses[case.course].scenes_by_id.get(case.scene) if case.course in courses else None
        )
        if not scene or case.beat not in scene.beats_by_id:
            raise SystemExit(f"{path}, line {number}: no such course, scene or beat")
        cases.append(case)
    return cases


def play(cases: Iterable[Case], courses: dict[str, Course]) -> Iterator[Result]:
    for case in cases:
        school = School(courses, course_id=case.course)
        school.call(None)
        place = {"mode": "role-play", "scene_id": case.scene, "beat_id": case.beat}
        school.progress = school.progress | {"activity": place}
        school.call(None)
        reply = school.respond(Spoke(case.reply, None))
        signs = {
            "taken as": Outcome.BRANCH,
            "on the side": Outcome.ASIDE,
            "no branch": Outcome.LOST,
        }
        outcome = next((each for sign, each in signs.items() if sign in reply.why), Outcome.OTHER)
        yield Result(case, outcome, reply.why, text_of(reply))
