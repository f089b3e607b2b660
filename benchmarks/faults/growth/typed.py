"""Typed calls through the real tutor and database, on a clock of their own.

Each comparison gives the mean work of a turn in the usual case, and in the tenfold one.
"""

import json
import pickle
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from datetime import UTC, datetime, timedelta
from itertools import count, cycle
from pathlib import Path
from typing import Any

from sqlmodel import Session, insert, select

from app.core.settings import Settings
from app.learning import lists
from app.learning.files.word_files import read_words
from app.learning.scope import Scope
from app.services import Services
from app.storage.tables import DEFAULT_CLASS_ID, CallRow, CardRow, ReviewRow, TurnRow
from benchmarks.faults.growth.meter import Meter, Work, timing
from harness.calls import empty_database
from harness.console import Chat
from harness.material import many_words
from harness.model_server import LOCAL_MODEL, ModelServer

HELD = "bytes held"

_TURN = timedelta(seconds=11)
_WRONG_EVERY = 5
_CARDS_A_CALL = 5
_DUE_CARDS = 15  # in either history, since a longer backlog makes for other kinds of turn
_REMARKS = ("Me gusta el café.", "Tengo dos hermanos.", "Hoy es lunes.", "Quiero agua, por favor.")

Turn = Callable[[int], Awaitable[None]]


class _Classroom:
    services: Services

    def __init__(self) -> None:
        self.now = datetime(2027, 1, 11, 17, tzinfo=UTC)

    def drill(self, chat: Any) -> Turn:
        async def turn(number: int) -> None:
            self.now += _TURN
            if chat.awaiting.kind not in ("repeat", "recall"):
                await chat.say("yes")
            else:
                await (chat.answer() if number % _WRONG_EVERY else chat.say("la biblioteca"))

        return turn


async def long_lesson(usual: int, home: Path, meter: Meter) -> tuple[Work, Work]:
    """On a list of like words, since no two stretches of a course have the same kinds of turn."""
    async with _classroom(home) as room:
        await room.services.database.run(_add_a_list, room.services, 10 * usual)
        async with Chat(room) as chat:
            await chat.say("teach me list")
            return await _early_and_late(chat, room.drill(chat), usual, meter)


async def long_talk(usual: int, home: Path, meter: Meter) -> tuple[Work, Work]:
    model, numbers, remarks = await ModelServer().start(), count(), cycle(_REMARKS)
    model.default = lambda _: f"Muy bien. ¿Tienes {next(numbers) % 9 + 1} gatos?"
    sent = 0

    @contextmanager
    def with_requests() -> Iterator[Work]:
        before = sent
        with meter() as work:
            yield work
        work["bytes sent to the model"] = sent - before

    async def turn(_: int) -> None:
        nonlocal sent
        room.now += _TURN
        await chat.say(next(remarks) if chat.awaiting.kind == "open" else "let's just chat")
        sent += len(json.dumps(model.requests))
        model.requests.clear()

    try:
        async with (
            _classroom(home, llm_url=model.url, llm_model=LOCAL_MODEL) as room,
            Chat(room) as chat,
        ):
            return await _early_and_late(chat, turn, usual, with_requests)
    finally:
        await model.stop()


async def long_history(turns: int, usual_calls: int, home: Path, meter: Meter) -> tuple[Work, Work]:
    async def after(calls: int, name: str) -> Work:
        async with _classroom(home / name) as room:
            words = 10 * usual_calls * _CARDS_A_CALL
            await room.services.database.run(_add_a_list, room.services, words)
            async with Chat(room) as chat:
                await _mean(room.drill(chat), range(turns), timing)
            await room.services.database.run(_repeat_the_call, room.services, calls)
            room.now += timedelta(days=1)
            async with Chat(room) as chat:
                await _mean(room.drill(chat), range(1, 3), timing)  # builds the list's tables
                return await _mean(room.drill(chat), range(turns), meter)

    await after(usual_calls, "warm-up")  # builds whatever these turns are the first to need
    return await after(usual_calls, "usual"), await after(10 * usual_calls, "tenfold")


@asynccontextmanager
async def _classroom(home: Path, **settings: Any) -> AsyncIterator[_Classroom]:
    room = _Classroom()
    room.services = Services(
        Settings.model_construct(home=_new_home(home), **settings), lambda: room.now
    )
    with closing(room.services.database):
        yield room


def _new_home(home: Path) -> Path:
    home.mkdir(parents=True)
    (home / "digame.db").write_bytes(empty_database())
    return home


async def _early_and_late(chat: Any, turn: Turn, usual: int, meter: Meter) -> tuple[Work, Work]:
    """The turns that follow a usual call's, and the last ones of ten times as many."""
    works, done = [], 0
    for start in (usual, 9 * usual):
        for number in range(done, start):
            await turn(number)
        work = await _mean(turn, range(start, done := start + usual), meter)
        works.append(work | {HELD: len(pickle.dumps(chat.tutor_session.tutor.snapshot().state))})
    return works[0], works[1]


async def _mean(turn: Turn, numbers: range, meter: Meter) -> Work:
    with meter() as work:
        for number in numbers:
            await turn(number)
    return {what: total / len(numbers) for what, total in work.items()}


def _add_a_list(session: Session, services: Services, size: int) -> None:
    course = services.default_course
    words = [word for _, word in read_words(many_words(size).encode(), course).entries]
    scope, address = Scope("a benchmark", services.now()), lists.Address(None, course.id, "list")
    lists.save(session, scope, address, "list", lists.merge(None, words))


def _repeat_the_call(session: Session, services: Services, times: int) -> None:
    """Copy the only call to each day before it, and give its learner cards to match."""
    [call], turns, reviews, cards = (
        [row.model_dump(exclude={"id"}) for row in session.exec(select(table))]
        for table in (CallRow, TurnRow, ReviewRow, CardRow)
    )
    for ago in (timedelta(days) for days in range(1, times)):
        moments = {name: at - ago for name, at in call.items() if isinstance(at, datetime)}
        fields: dict[str, Any] = call | moments | {"sid": f"CH{ago.days}"}
        session.add(copy := CallRow(**fields))
        session.flush()
        dated = [turn | {"call_id": copy.id, "at": turn["at"] - ago} for turn in turns]
        session.exec(insert(TurnRow), params=dated)
        session.exec(insert(ReviewRow), params=[r | {"day": r["day"] - ago} for r in reviews])
    lesson = services.class_courses.courses(session, DEFAULT_CLASS_ID)["es"].lesson("list")
    assert lesson
    known = next(card for card in cards if card["last_review"])
    more = [
        known | {"item_id": item.id, "due": known["due"] + timedelta(days=30 * (n >= _DUE_CARDS))}
        for n, item in enumerate(lesson.items[: times * _CARDS_A_CALL])
    ]
    session.exec(insert(CardRow), params=more)
