"""The courses as each class has them, read from the database and cached in this worker."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from sqlmodel import Session, col, select

from app.core.subprocesses import in_subprocess
from app.learning.lists import Address, reaches, studied, words_in
from app.storage.database import Database
from app.storage.tables import DEFAULT_CLASS_ID, CallRow, Channel, LearnerRow
from app.storage.tables.console import AcceptedWordingRow, ClassRow, KeptAnswerRow
from app.storage.tables.word_lists import WordListRow
from call_flows.tutor import warm_up
from curriculum.amending import AcceptedWording, KeptAnswer, amend
from curriculum.course import Course
from curriculum.vocabulary import per_course
from curriculum.word_lists import Word, WordList, word_list

log = logging.getLogger(__name__)

_COURSES_CACHED = 64
_SHORT_LIST_WORDS = 150  # indexed in some 50 ms; a longer list is given to another process
_LONG_LISTS_KEPT = 8
_CALLER_WAITS_S = 1

_Recipe = tuple[Course, str, str, str, list[Word], set[str]]  # what `word_list` is made from


class ClassCourses:
    """Gives each class its courses, with its teachers' lists, wordings and answers added."""

    def __init__(
        self, database: Database, courses: Mapping[str, Course], folder: Path | None
    ) -> None:
        self._database, self._courses, self._folder = database, courses, folder
        self._amended = lru_cache(_COURSES_CACHED)(self._amend)
        # By version, for as long as a cached course or `_indexing` holds them.
        self._lists = WeakValueDictionary[str, WordList]()
        self._indexing: dict[str, asyncio.Task[WordList | None]] = {}

    def courses(self, session: Session, class_id: int | None) -> dict[str, Course]:
        """Every course as this class has it, its own first. None is for a guest."""

        def reaching(table: Any, *columns: Any) -> Sequence[Any]:
            query = select(table.course_id, *columns).where(reaches(table.class_id, class_id))
            # A class's own come last, and so outrank everyone's.
            return list(session.exec(query.order_by(table.class_id.is_not(None), table.id)))

        wording, kept = AcceptedWordingRow, KeptAnswerRow
        lists = reaching(WordListRow, WordListRow.id, WordListRow.version)
        wordings = reaching(wording, wording.item_id, wording.text, wording.is_meaning)
        answers = reaching(kept, kept.question, kept.answer)[::-1]
        amended = {row.course_id for row in (*lists, *wordings, *answers)} & self._courses.keys()
        own = self.taught_in(session, class_id)
        return {own.id: own, **self._courses} | {
            each: self._amended(
                each,
                tuple(self._list(session, *row[1:]) for row in lists if row.course_id == each),
                tuple(AcceptedWording(*row[1:]) for row in wordings if row.course_id == each),
                tuple(KeptAnswer(*row[1:]) for row in answers if row.course_id == each),
            )
            for each in amended
        }

    def course(self, session: Session, class_id: int | None) -> Course:
        """The class's own course, as it has it."""
        return next(iter(self.courses(session, class_id).values()))

    def taught_in(self, session: Session, class_id: int | None) -> Course:
        """The class's course, without additions. If that is not installed, the default one."""
        class_ = session.get(ClassRow, class_id or DEFAULT_CLASS_ID)
        return self._installed(class_.course_id if class_ else None)

    def studied_by(self, session: Session, learner: LearnerRow | None) -> Course:
        """The course that a learner is in, without additions. None is for a stranger."""
        chosen = self._courses.get(learner.progress.get("course", "")) if learner else None
        return chosen or self.taught_in(session, learner.class_id if learner else None)

    def on_offer(self, session: Session) -> tuple[str, ...]:
        """The ids of the courses that classes have, with the default class's first."""
        taught = session.exec(select(ClassRow.course_id).order_by(col(ClassRow.id)))
        return tuple(dict.fromkeys(self._installed(course_id).id for course_id in taught))

    def _installed(self, course_id: str | None) -> Course:
        return self._courses.get(course_id or "") or next(iter(self._courses.values()))

    def courses_of(self, session: Session, learner_id: int | None) -> dict[str, Course]:
        learner = session.get(LearnerRow, learner_id) if learner_id else None
        return self.courses(session, learner.class_id if learner else None)

    async def prepare_for_call(self, call_id: int) -> None:
        """Build the courses of whoever may be on this call, off the loop and outside any write.

        A caller does not wait long for a new list's index. Its words are taught without it.
        """

        def plan(session: Session) -> tuple[set[int | None], list[str], bool]:
            call = session.get_one(CallRow, call_id)
            known = select(LearnerRow.class_id).filter_by(number_id=call.number_id)
            classes = set(session.exec(known)) or {call.number_id and DEFAULT_CLASS_ID}
            long = [each for class_id in classes for each in _long_lists(session, class_id)]
            return classes, long, call.channel == Channel.CHAT

        def build(session: Session) -> None:
            for class_id in classes:
                for course in self.courses(session, class_id).values():
                    if course is not self._courses[course.id]:
                        _warm_up_once(course)

        classes, long, is_typed = await self._database.read(plan)
        if indexing := self._index(long):
            await asyncio.wait(indexing, timeout=None if is_typed else _CALLER_WAITS_S)
        await self._database.read(build)

    async def index_new_lists(self) -> None:
        """Index the latest long word lists now, so that their first call need not wait."""
        latest = select(WordListRow.version).where(WordListRow.size > _SHORT_LIST_WORDS)
        latest = latest.order_by(col(WordListRow.changed_at).desc()).limit(_LONG_LISTS_KEPT)
        versions = await self._database.read(lambda session: session.exec(latest).all())
        for version, task in list(self._indexing.items()):
            if task.done() and version not in versions:
                del self._indexing[version]
        for version in versions:
            await asyncio.gather(*self._index([version]))

    def _index(self, versions: Sequence[str]) -> list[asyncio.Task[WordList | None]]:
        for version in versions:
            held = self._lists.get(version)
            if version not in self._indexing and not (held and held.glossary):
                self._indexing[version] = asyncio.create_task(self._index_in_subprocess(version))
        return [self._indexing[version] for version in versions if version in self._indexing]

    async def _index_in_subprocess(self, version: str) -> WordList | None:
        def read(session: Session) -> _Recipe | None:
            row = session.exec(select(WordListRow).filter_by(version=version)).first()
            return self._recipe(session, row) if row and row.course_id in self._courses else None

        try:
            if (recipe := await self._database.read(read)) is None:
                return None
            indexed = await in_subprocess(self._folder, word_list, *recipe, True)
        except Exception:
            log.exception("a word list could not be indexed, so its words cannot be looked up")
            return None
        self._lists[version] = indexed
        return indexed

    def _list(self, session: Session, list_id: int, version: str) -> WordList:
        if held := self._lists.get(version):
            return held
        row = session.get_one(WordListRow, list_id)
        built = word_list(*self._recipe(session, row), row.size <= _SHORT_LIST_WORDS)
        return self._lists.setdefault(row.version, built)

    def _recipe(self, session: Session, row: WordListRow) -> _Recipe:
        course, address, words = self._courses[row.course_id], Address.of(row), words_in(row.words)
        return course, row.lesson_id, row.title, address.prefix, words, studied(session, address)

    def _amend(self, course_id: str, *additions: Any) -> Course:
        return amend(self._courses[course_id], *additions)


_warm_up_once = per_course(warm_up)


def _long_lists(session: Session, class_id: int | None) -> Sequence[str]:
    query = select(WordListRow.version).where(WordListRow.size > _SHORT_LIST_WORDS)
    return session.exec(query.where(reaches(WordListRow.class_id, class_id))).all()
