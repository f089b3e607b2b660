"""Progress and transcripts as CSV files that are safe to open in a spreadsheet."""

import codecs
import csv
import io
import re
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from datetime import datetime, time, timedelta
from typing import Annotated, Any

from fastapi import Query, Response
from fastapi.responses import StreamingResponse
from sqlmodel import Session, col, select

from app.learning.words import item_of, text_of
from app.storage import learners
from app.storage.tables import CallRow, LearnerRow, NumberRow, TurnRow
from app.storage.tables.console import ClassRow
from app.web.console.fields import Day, Fields, OrBlank, RowId
from app.web.console.formatting import name_of
from app.web.console.visit import PageRouter, TheVisit, Visit

router = PageRouter("/export")

_LEARNERS_AT_ONCE = 10
_TURNS_AT_ONCE = 500
_PROGRESS = (
    "Learner id, Learner, Phone, Class, Course, Word, Meaning, Reviews, Lapses, "
    "Recalled when asked, Used unprompted, Last review, Due"
)
_TRANSCRIPTS = (
    "Call, Time, Learner id, Learner, Class, Speaker, Text, Expected, Verdict, Disputed, "
    "Interrupted, Move, Why"
)
# Also after a semicolon, where a spreadsheet set up for much of Europe starts a new cell.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=["\s]{0,100}[=+\-@＝＋－＠])""")

# The rows that follow an id, and the last id among them; None when there are no more.
_Batch = Callable[[Session, int], tuple[Sequence[Sequence[object]], int | None]]


class Choice(Fields):
    class_id: OrBlank[RowId] = None
    learner_id: OrBlank[RowId] = None
    since: OrBlank[Day] = None
    until: OrBlank[Day] = None

    def learners(self) -> list[Any]:
        wanted = ((LearnerRow.class_id, self.class_id), (LearnerRow.id, self.learner_id))
        return [column == value for column, value in wanted if value is not None]


@router.page("", "export.html")
def export_page(session: Session, visit: TheVisit) -> dict[str, Any]:
    return {"classes": visit.scope.classes(session)}


@router.get("/progress.csv")
async def progress(visit: TheVisit, choice: Annotated[Choice, Query()]) -> Response:
    """A row for each word that a learner has met, or one row if they have met none."""
    query = (
        select(LearnerRow, NumberRow.address, ClassRow.name)
        .join(NumberRow)
        .outerjoin(ClassRow)
        .where(visit.scope.has_class(LearnerRow.class_id), *choice.learners())
        .order_by(col(LearnerRow.id))
        .limit(_LEARNERS_AT_ONCE)
    )

    def batch(session: Session, after: int) -> tuple[list[Sequence[object]], int | None]:
        rows: list[Sequence[object]] = []
        found = session.exec(query.where(LearnerRow.id > after)).all()
        for learner, address, class_name in found:
            phone = address if address.startswith("+") else None
            who = (learner.id, name_of(learner), phone, class_name)
            cards = _cards(session, visit, learner) or [(None,) * 9]
            rows += [(*who, *card) for card in cards]
        return rows, found[-1][0].id if found else None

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


def _cards(session: Session, visit: Visit, learner: LearnerRow) -> list[Sequence[object]]:
    courses = visit.services.class_courses.courses(session, learner.class_id)
    return [
        (
            card.course_id,
            text_of(courses, card.course_id, card.item_id),
            item.meaning if (item := item_of(courses, card.course_id, card.item_id)) else None,
            *(card.reviews, card.lapses, card.cued_recalls, card.unprompted_uses),
            *(card.last_review, card.due),
        )
        for card in learners.cards_of(session, learner.id)
    ]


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
