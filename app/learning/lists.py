"""Saves, merges and removes teachers' word lists, and the cards for their words."""

import json
import re
import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from itertools import count
from typing import TYPE_CHECKING, Any

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import ColumnElement, String
from sqlmodel import Session, cast, col, delete, func, literal, or_, select

from app.core.errors import UserError
from app.storage.tables import CardRow, LearnerRow, ReviewRow
from app.storage.tables.console import AcceptedWordingRow, AssignmentRow, ClassRow
from app.storage.tables.word_lists import WordListRow
from curriculum.course import Course, Id, Plain
from curriculum.word_lists import ID_PREFIX, Word, item_id, spelling

if TYPE_CHECKING:  # it imports FastAPI, which a subprocess that reads a list can do without
    from app.learning.scope import Scope

MOST_WORDS = 20_000
_LONGEST_TITLE_CHARS = 60
_EVERYONE = 0


@dataclass(frozen=True, slots=True)
class Address:
    """Identifies a word list, which need not exist yet."""

    class_id: int | None  # None: every class's
    course_id: str
    lesson_id: str

    @classmethod
    def of(cls, row: Any) -> "Address":
        return cls(row.class_id, row.course_id, row.lesson_id)

    @property
    def prefix(self) -> str:
        """How the ids of this list's items begin, so that an id tells which list it is from."""
        return f"{ID_PREFIX}{self.class_id or _EVERYONE}:{self.lesson_id}:"

    def find(self, session: Session) -> WordListRow | None:
        return session.exec(select(WordListRow).filter_by(**asdict(self))).first()


@dataclass(frozen=True, slots=True)
class Merged:
    """A list as an import would leave it."""

    words: str  # as they are stored
    size: int
    new: int
    corrected: int
    unchanged: int
    based_on: str | None  # the version of the list

    def __str__(self) -> str:
        return f"{self.new:,} new, {self.corrected:,} corrected, {self.unchanged:,} already there"


def checked_id(lesson_id: str) -> str:
    try:
        return TypeAdapter(Id).validate_python(lesson_id)
    except ValidationError:
        raise UserError(
            f"{lesson_id!r} cannot be a lesson's id; use up to 64 letters, digits and hyphens"
        ) from None


def checked_title(title: str) -> str:
    if len(title) > _LONGEST_TITLE_CHARS:
        raise UserError(f"the list's name is over {_LONGEST_TITLE_CHARS} characters; shorten it")
    try:
        return TypeAdapter(Plain).validate_python(title)
    except ValidationError:
        raise UserError("name the list in words, without [brackets]") from None


def address_for(session: Session, class_id: int | None, course: Course, title: str) -> Address:
    """The class's list with this name, or else a new one whose lesson id nothing else has.

    Lessons with one id are taught as one, and "Unit 1.1" and "Unit 1-1" would make the same id.
    """
    query = select(WordListRow.class_id, WordListRow.title, WordListRow.lesson_id)
    query = query.filter_by(course_id=course.id)
    if class_id is not None:
        query = query.where(reaches(WordListRow.class_id, class_id))
    known = session.exec(query).all()
    for owner, name, lesson_id in known:
        if owner == class_id and name.casefold() == title.casefold():
            return Address(class_id, course.id, lesson_id)
    stem = spelling(title).replace(" ", "-")
    stem = f"{stem}-list" if course.lesson(stem) else stem
    taken = {lesson_id for *_, lesson_id in known} | {lesson.id for lesson in course.lessons}
    ids = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return Address(class_id, course.id, checked_id(next(each for each in ids if each not in taken)))


def title_for(lesson_id: str, course: Course) -> str:
    lesson = course.lesson(lesson_id)
    return lesson.title if lesson else re.sub(r"[\W_]+", " ", lesson_id).strip() or "your words"


def words_in(stored: str) -> list[Word]:
    return [Word(*pair) for pair in json.loads(stored)]


def merge(row: WordListRow | None, words: Sequence[Word]) -> Merged:
    """Add words to a list: new ones go at the end, known ones are updated, and none is removed."""
    held = {spelling(word.text): word for word in words_in(row.words if row else "[]")}
    given = {spelling(word.text): word for word in words}
    new = len(given.keys() - held.keys())
    unchanged = sum(held.get(key) == word for key, word in given.items())
    held |= given
    if len(held) > MOST_WORDS:
        raise UserError(f"the list would have over {MOST_WORDS:,} words; begin another")
    stored = json.dumps(list(held.values()), ensure_ascii=False)
    corrected = len(given) - new - unchanged
    return Merged(stored, len(held), new, corrected, unchanged, row.version if row else None)


def save(session: Session, scope: "Scope", address: Address, title: str, merged: Merged) -> int:
    """Store a list and return its id. It is merged beforehand, to keep this transaction short."""
    class_ = class_of(session, scope, address.class_id)
    row = address.find(session)
    if (row.version if row else None) != merged.based_on:
        raise UserError("somebody has just changed this list; import the file again")
    if row and (row.words, row.title) == (merged.words, title):
        return row.id
    row = row or WordListRow(**asdict(address))
    row.title, row.words, row.size = title, merged.words, merged.size
    mark_changed(row, scope)
    session.add(row)
    session.flush()
    scope.log(session, f"Imported words into “{title}”: {merged}", class_)
    return row.id


def class_of(session: Session, scope: "Scope", class_id: int | None) -> ClassRow | None:
    """The class that owns a list. Raises unless this teacher may change its lists."""
    if class_id is None and not scope.sees_everything:
        raise UserError("only an administrator can change a list that every class has")
    return None if class_id is None else scope.class_(session, class_id)


def remove_word(session: Session, scope: "Scope", row: WordListRow, text: str) -> None:
    class_, words = class_of(session, scope, row.class_id), words_in(row.words)
    if (word := next((word for word in words if word.text == text), None)) is None:
        raise UserError("that word is no longer in the list; reload the page")
    if len(words) == 1:
        raise UserError("that is its last word; remove the whole list instead")
    words.remove(word)
    row.words, row.size = json.dumps(words, ensure_ascii=False), len(words)
    mark_changed(row, scope)
    forget(session, row, item_id(Address.of(row).prefix, word))
    scope.log(session, f"Removed “{text}” from “{row.title}”", class_)


def remove(session: Session, scope: "Scope", row: WordListRow, course: Course | None) -> None:
    class_ = class_of(session, scope, row.class_id)
    forget(session, row, Address.of(row).prefix)
    session.delete(row)
    lesson = {"course_id": row.course_id, "lesson_id": row.lesson_id}
    if not (course and course.lesson(row.lesson_id)):
        others = select(WordListRow.id).filter_by(**lesson)
        others = others.where(reaches(WordListRow.class_id, AssignmentRow.class_id))
        session.flush()
        session.exec(delete(AssignmentRow).filter_by(**lesson).where(~others.exists()))
    scope.log(session, f"Removed the list “{row.title}”", class_)


def reaches(owner: Any, class_id: Any) -> ColumnElement[bool]:
    """An SQL condition that a row's `owner` column is this class, or NULL for every class."""
    return or_(col(owner).is_(None), col(owner) == class_id)


def studied(session: Session, address: Address) -> set[str]:
    """The ids of the list's own items for which a learner has a card."""
    query = select(CardRow.item_id).distinct().filter_by(course_id=address.course_id)
    return set(session.exec(query.where(_begins(CardRow.item_id, address.prefix))))


def has_dropped(session: Session, course_id: str, id_: str, since: datetime) -> bool:
    """Whether this is a list's item whose word has been removed or respelt since that time."""
    if not id_.startswith(ID_PREFIX):
        return False
    class_id, lesson_id, _ = id_.removeprefix(ID_PREFIX).split(":")
    address = Address(int(class_id) or None, course_id, lesson_id)
    query = select(WordListRow.changed_at).filter_by(**asdict(address))
    changed_at = session.exec(query).first()
    if changed_at and changed_at < since:
        return False  # the usual case, in which the words need not be read
    words = words_in(row.words) if (row := address.find(session)) else []
    return not any(id_.startswith(item_id(address.prefix, word)) for word in words)


def card_is_in_reach() -> ColumnElement[bool]:
    """An SQL condition that leaves out cards from a former class's lists. Those cards are kept."""
    item = col(CardRow.item_id)
    own = select(literal(ID_PREFIX) + cast(LearnerRow.class_id, String) + ":%")
    own = own.where(LearnerRow.id == CardRow.learner_id).correlate(CardRow)
    return or_(
        ~item.startswith(ID_PREFIX),
        item.startswith(f"{ID_PREFIX}{_EVERYONE}:"),
        item.like(own.scalar_subquery()),
    )


def _begins(column: Any, prefix: str) -> ColumnElement[bool]:
    return func.substr(column, 1, len(prefix)) == prefix  # LIKE may ignore case


def mark_changed(row: WordListRow, scope: "Scope") -> None:
    row.version, row.changed_at = secrets.token_hex(8), scope.now


def forget(session: Session, row: WordListRow, prefix: str) -> None:
    """Delete removed words' cards, reviews and wordings. Such a card would be due for ever."""
    for table in (CardRow, ReviewRow, AcceptedWordingRow):
        begins = _begins(table.item_id, prefix)
        session.exec(delete(table).filter_by(course_id=row.course_id).where(begins))
