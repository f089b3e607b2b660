"""Figures, assignments, progress and transcripts as CSV files, safe to open in a spreadsheet."""

import codecs
import csv
import io
import re
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from dataclasses import astuple
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import Annotated, Any

from fastapi import Query, Response
from fastapi.responses import StreamingResponse
from sqlmodel import Session, col, select

from app.learning import assignments, recall
from app.learning.words import item_of, text_of
from app.storage import learners
from app.storage.tables import CallRow, LearnerRow, NumberRow, TurnRow
from app.storage.tables.console import ClassRow
from app.web.console import roll
from app.web.console.fields import OrBlank, RowId
from app.web.console.figures import Dates, Period, figures_of
from app.web.console.formatting import name_of, title_of
from app.web.console.learners import present_course
from app.web.console.progress import time_on_calls
from app.web.console.visit import PageRouter, TheVisit, Visit
from curriculum.course import PATTERN_PREFIX

router = PageRouter("/export")

_LEARNERS_AT_ONCE = 10
_TURNS_AT_ONCE = 500
_PROGRESS = (
    "Learner id, Learner, Phone, Class, Course, Word, Meaning, Reviews, Lapses, "
    "Recalled when asked, Used unprompted, Last review, Due, Kind, Known, Keeps missing"
)
_LEARNERS = (
    "Learner id, Learner, Phone, Class, Course, Lesson, Last practised, Words met, Words due now, "
    "Minutes in the last 7 days, From, To, Calls, Days, Minutes, Answers, Right answers, "
    "Words known, Words gained, Recall after a delay (%), Patterns known, Keeps missing, "
    "Last speaking check, Lessons known in it, Assignments, Assignments done"
)
_ASSIGNMENTS = (
    "Learner id, Learner, Phone, Class, Lesson, Date, Taught in class, Status, Words, "
    "Words taught, Words practised"
)
_TRANSCRIPTS = (
    "Call, Time, Learner id, Learner, Class, Speaker, Text, Expected, Verdict, Disputed, "
    "Interrupted, Move, Why"
)
# Also after a semicolon, where a spreadsheet set up for much of Europe starts a new cell.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=["\s]{0,100}[=+\-@＝＋－＠])""")

# The rows that follow an id, and the last id among them; None when there are no more.
_Batch = Callable[[Session, int], tuple[Sequence[Sequence[object]], int | None]]
_Rows = list[Sequence[object]]


class Choice(Dates):
    class_id: OrBlank[RowId] = None
    learner_id: OrBlank[RowId] = None

    def learners(self) -> list[Any]:
        wanted = ((LearnerRow.class_id, self.class_id), (LearnerRow.id, self.learner_id))
        return [column == value for column, value in wanted if value is not None]


@router.page("", "export.html")
def export_page(session: Session, visit: TheVisit) -> dict[str, Any]:
    return {"classes": visit.scope.classes(session)}


@router.get("/learners.csv")
async def figures(visit: TheVisit, choice: Annotated[Choice, Query()]) -> Response:
    """A row for each learner, with the figures of their page and of their report."""
    period = choice.period(visit.now)
    batch = _by_learner(visit, choice, partial(_figures, visit, period))
    return await _download(visit, choice, "learners", _LEARNERS, batch)


@router.get("/assignments.csv")
async def set_lessons(visit: TheVisit, choice: Annotated[Choice, Query()]) -> Response:
    """A row for each learner and each assignment of their class."""
    batch = _by_learner(visit, choice, partial(_assignments, visit, choice))
    return await _download(visit, choice, "assignments", _ASSIGNMENTS, batch)


@router.get("/progress.csv")
async def progress(visit: TheVisit, choice: Annotated[Choice, Query()]) -> Response:
    """A row for each word or pattern that a learner has met, or one row if they have met none."""
    batch = _by_learner(visit, choice, partial(_cards, visit))
    return await _download(visit, choice, "progress", _PROGRESS, batch)


@router.get("/transcripts.csv")
async def transcripts(visit: TheVisit, choice: Annotated[Choice, Query()]) -> Response:
    zone = visit.now.tzinfo
    query = (
        select(TurnRow, CallRow.sid, LearnerRow, ClassRow.name)
        .join(CallRow, col(CallRow.id) == TurnRow.call_id)
        .outerjoin(LearnerRow, col(LearnerRow.id) == TurnRow.learner_id)
        .outerjoin(ClassRow)
        .where(visit.scope.has_learner(TurnRow.learner_id), *choice.learners())
        .order_by(col(TurnRow.call_id), col(TurnRow.id))
    )
    if choice.since:
        query = query.where(TurnRow.at >= datetime.combine(choice.since, time(), zone))
    if choice.until:
        query = query.where(
            TurnRow.at < datetime.combine(choice.until + timedelta(1), time(), zone)
        )
    calls = query.with_only_columns(col(TurnRow.call_id)).limit(_TURNS_AT_ONCE)

    def batch(session: Session, after: int) -> tuple[list[Sequence[object]], int | None]:
        """The next batch of rows. It holds whole calls, so that a call's turns stay together."""
        ids = session.connection().scalars(calls.where(col(TurnRow.call_id) > after)).all()
        rows: list[Sequence[object]] = [
            (
                *(sid, f"{turn.at.astimezone(zone):%Y-%m-%d %H:%M:%S}"),
                *(turn.learner_id, name_of(learner), class_name, turn.speaker),
                *(turn.text, turn.expected, turn.verdict, turn.disputed, turn.interrupted),
                *(turn.move, turn.why),
            )
            for turn, sid, learner, class_name in session.exec(
                query.where(col(TurnRow.call_id).in_(set(ids)))
            )
        ]
        return rows, ids[-1] if ids else None

    return await _download(visit, choice, "transcripts", _TRANSCRIPTS, batch)


def _by_learner(
    visit: Visit, choice: Choice, rows_of: Callable[[Session, LearnerRow], _Rows]
) -> _Batch:
    """Batches of the chosen learners' rows, each of which begins by saying whose it is."""
    query = (
        select(LearnerRow, NumberRow.address, ClassRow.name)
        .join(NumberRow)
        .outerjoin(ClassRow)
        .where(visit.scope.has_class(LearnerRow.class_id), *choice.learners())
        .order_by(col(LearnerRow.id))
        .limit(_LEARNERS_AT_ONCE)
    )

    def batch(session: Session, after: int) -> tuple[_Rows, int | None]:
        rows: _Rows = []
        found = session.exec(query.where(LearnerRow.id > after)).all()
        for learner, address, class_name in found:
            phone = address if address.startswith("+") else None
            who = (learner.id, name_of(learner), phone, class_name)
            rows += [(*who, *row) for row in rows_of(session, learner)]
        return rows, found[-1][0].id if found else None

    return batch


def _figures(visit: Visit, period: Period, session: Session, learner: LearnerRow) -> _Rows:
    now, ids = visit.now, [learner.id]
    courses = visit.services.class_courses.courses_of(session, learner.id)
    course, lesson = present_course(visit, learner, courses)
    [listed], own = roll.listed(session, ids, now.date()), figures_of(session, ids, period)[ids[0]]
    week = Period(now.date() - timedelta(days=6), now.date(), now)
    lately = sum(call.minutes for call in time_on_calls(session, ids, week.start, week.end, now))
    due = assignments.of_class(
        session, learner.class_id, courses, ids, assignments.dated(period.first, period.last)
    )
    answered = listed.answered and listed.answered.astimezone(now.tzinfo).date()
    check = own.checks[0] if own.checks else None
    row = (
        *(course.title, title_of(lesson), answered, listed.words, listed.due, round(lately)),
        *(period.first, period.last, own.calls, own.days, round(own.minutes)),
        *(own.answers, own.right, own.known, own.gained),
        None if own.recall is None else round(100 * own.recall),
        *(own.patterns_known, own.often_missed),
        *(check and check.at.astimezone(now.tzinfo).date(), check and check.lessons_known),
        *(len(due), sum(each.done for each in due)),
    )
    return [row]


def _assignments(visit: Visit, dates: Dates, session: Session, learner: LearnerRow) -> _Rows:
    courses = visit.services.class_courses.courses(session, learner.class_id)
    is_wanted = assignments.dated(dates.since or date.min, dates.until or date.max)
    return [
        (
            *(title_of(each.lesson), each.row.day, each.row.taught_in_class),
            each.status(learner.id, visit.now.date()),
            *astuple(each.work[learner.id]),
        )
        for each in assignments.of_class(
            session, learner.class_id, courses, [learner.id], is_wanted
        )
    ]


def _cards(visit: Visit, session: Session, learner: LearnerRow) -> _Rows:
    courses = visit.services.class_courses.courses_of(session, learner.id)
    histories = {(c.course_id, c.item_id): c for c in recall.histories(session, [learner.id])}
    rows: _Rows = []
    for card in learners.cards_of(session, learner.id):
        key = card.course_id, card.item_id
        item, history = item_of(courses, *key), histories.get(key)
        row = (
            *(card.course_id, text_of(courses, *key), item and item.meaning),
            *(card.reviews, card.lapses, card.cued_recalls, card.unprompted_uses),
            *(card.last_review, card.due),
            "pattern" if card.item_id.startswith(PATTERN_PREFIX) else "word",
            *(history and history.is_known, history and history.is_often_missed),
        )
        rows.append(row)
    return rows or [(None,) * 12]


async def _download(
    visit: Visit, choice: Choice, name: str, headings: str, batch: _Batch
) -> Response:
    database, scope = visit.services.database, visit.scope

    def log(session: Session) -> None:
        class_ = scope.class_(session, choice.class_id) if choice.class_id else None
        learner = scope.learner(session, choice.learner_id) if choice.learner_id else None
        scope.log(session, f"Exported {name}", learner or class_)

    def lines(session: Session, after: int) -> tuple[bytes, int | None]:
        rows, last = batch(session, after)
        return _as_csv(rows), last

    async def content() -> AsyncIterator[bytes]:
        # Without a byte order mark, Excel takes the file for Windows-1252.
        yield codecs.BOM_UTF8 + _as_csv([headings.split(", ")])
        after: int | None = 0
        while after is not None:
            chunk, after = await database.read(lines, after)
            yield chunk

    await database.run(log)
    attachment = f'attachment; filename="{name}-{visit.now.date()}.csv"'
    return StreamingResponse(
        content(), media_type="text/csv; charset=utf-8", headers={"Content-Disposition": attachment}
    )


def _as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode()


def _inert(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else None
    return _FORMULA.sub(r"\1'", value) if isinstance(value, str) else value
