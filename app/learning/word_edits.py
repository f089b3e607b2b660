"""Corrects one word of a list in place, and keeps learners' progress on it."""

import json

from sqlmodel import Session, SQLModel, delete, literal, select, update

from app.core.errors import UserError
from app.learning import lists
from app.learning.lists import Address
from app.learning.scope import Scope
from app.storage.tables import CardRow, LearnerRow, ReviewRow, StartOverRow, TurnRow
from app.storage.tables.console import AcceptedWordingRow
from app.storage.tables.word_lists import WordListRow
from curriculum.course import Course
from curriculum.word_lists import Word, item_id, items_of, spelling, word_list


def edit(
    session: Session, scope: Scope, row: WordListRow, course: Course, text: str, new: Word
) -> None:
    """Put `new` in place of the word with this text. `course` is without teachers' additions."""
    class_, words = lists.class_of(session, scope, row.class_id), lists.words_in(row.words)
    if (old := next((word for word in words if word.text == text), None)) is None:
        raise UserError("that word is no longer in the list; reload the page")
    if any(word is not old and spelling(word.text) == spelling(new.text) for word in words):
        raise UserError(f"the list has “{new.text}” already; remove one of the two")
    if spelling(new.text) == spelling(old.text):
        new = new._replace(kind=old.kind, gender=old.gender)
    _carry_progress(session, row, course, old, new)
    row.words = json.dumps([new if word is old else word for word in words], ensure_ascii=False)
    lists.mark_changed(row, scope)
    what = f"Changed “{text}” to “{new.text}” ({new.meaning}) in “{row.title}”"
    scope.log(session, what, class_)


def _carry_progress(
    session: Session, row: WordListRow, course: Course, old: Word, new: Word
) -> None:
    """An item's id comes from its spelling, or is the course's if that teaches the same word."""
    address = Address.of(row)
    studied = lists.studied(session, address)
    before, after = (
        word_list(course, row.lesson_id, row.title, address.prefix, [word], studied, False).items
        for word in (old, new)
    )
    own = items_of(new, item_id(address.prefix, new), course)
    for was, now, as_own in zip(before, after, own, strict=False):
        if was.id not in course.items:
            _rename(session, row, was.id, as_own.id)
        elif now.id not in course.items:
            _copy(session, row, was.id, now.id)
    for gone in before[len(after) :]:  # such as a feminine that is no longer given
        if gone.id not in course.items:
            lists.forget(session, row, gone.id)


def _rename(session: Session, row: WordListRow, old_id: str, new_id: str) -> None:
    if old_id == new_id:
        return
    course = {"course_id": row.course_id}
    _clear(session, row, new_id)
    for table in (CardRow, ReviewRow, TurnRow, AcceptedWordingRow):
        session.exec(update(table).filter_by(**course, item_id=old_id).values(item_id=new_id))
    for aside in session.exec(select(StartOverRow).filter_by(**course, undone_at=None)):
        aside.cards = [
            card | {"item_id": new_id} if card["item_id"] == old_id else card
            for card in aside.cards
        ]


def _copy(session: Session, row: WordListRow, course_item_id: str, new_id: str) -> None:
    """Copy progress on one of the course's own words, which keeps it too, to the list's word."""
    members = select(LearnerRow.id)
    if row.class_id is not None:
        members = members.filter_by(class_id=row.class_id)
    _clear(session, row, new_id)
    for table in (SQLModel.metadata.tables[name] for name in ("card", "review")):
        same = [each for each in table.c if each.name not in ("id", "item_id", "turn_id")]
        rows = table.select().with_only_columns(*same, literal(new_id))
        rows = rows.where(table.c.course_id == row.course_id, table.c.item_id == course_item_id)
        rows = rows.where(table.c.learner_id.in_(members))
        session.exec(table.insert().from_select([*(each.name for each in same), "item_id"], rows))


def _clear(session: Session, row: WordListRow, id_: str) -> None:
    """Make room for the progress that is carried over, which a stray card would clash with."""
    for table in (CardRow, ReviewRow):
        session.exec(delete(table).filter_by(course_id=row.course_id, item_id=id_))
