"""Reports to print, on a learner or a class over any dates."""

from typing import Annotated, Any

from fastapi import Query
from sqlmodel import Session

from app.learning import assignments
from app.learning.evidence import evidence_of
from app.learning.scope import PathId
from app.storage.tables.console import ClassRow
from app.web.console import roll, trouble
from app.web.console.fields import PageNumber
from app.web.console.figures import Dates, figures_of
from app.web.console.learners import present_course
from app.web.console.paging import page_in
from app.web.console.visit import PageRouter, TheVisit

router = PageRouter()

_LEARNERS_A_PAGE = 100  # every review of each is read


class ClassDates(Dates):
    page: PageNumber = 1


@router.page("/learners/{learner_id}/report", "learner_report.html")
def learner_report(
    session: Session, visit: TheVisit, learner_id: PathId, dates: Annotated[Dates, Query()]
) -> dict[str, Any]:
    learner, period = visit.scope.learner(session, learner_id), dates.period(visit.now)
    courses = visit.services.class_courses.courses_of(session, learner_id)
    course, _ = present_course(visit, learner, courses)
    figures = figures_of(session, [learner_id], period)[learner_id]
    return {
        "learner": learner,
        "class": session.get(ClassRow, learner.class_id or 0),
        "course": course,
        "period": period,
        "is_for_print": True,
        "figures": figures,
        "checks": [check for check in figures.checks if check.course == course.id],
        "evidence": evidence_of(
            session, learner_id, course, figures.cards, period.start, period.end
        ),
        "missed": trouble.missed(courses, [c for c in figures.cards if c.is_often_missed]),
        "assignments": assignments.of_class(
            session,
            learner.class_id,
            courses,
            [learner_id],
            assignments.dated(period.first, period.last),
        ),
    }


@router.page("/classes/{class_id}/report", "class_report.html")
def class_report(
    session: Session, visit: TheVisit, class_id: PathId, dates: Annotated[ClassDates, Query()]
) -> dict[str, Any]:
    class_, period = visit.scope.class_(session, class_id), dates.period(visit.now)
    courses = visit.services.class_courses.courses(session, class_id)
    everyone = roll.learner_ids(session, visit.scope, class_id, "")
    found = page_in(everyone, dates.page, _LEARNERS_A_PAGE)
    figures = figures_of(session, found.rows, period)
    cards = [card for each in figures.values() for card in each.cards]
    return {
        "class": class_,
        "period": period,
        "is_for_print": True,
        "size": len(everyone),
        "found": found,
        "learners": roll.learners_in_order(session, found.rows),
        "figures": figures,
        "again": trouble.patterns_to_teach_again(session, courses, cards),
        "assignments": assignments.of_class(
            session, class_id, courses, found.rows, assignments.dated(period.first, period.last)
        ),
    }
