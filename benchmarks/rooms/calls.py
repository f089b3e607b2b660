"""The calls of `benchmarks.rooms`, made to the real server on a virtual clock."""

import asyncio
import random
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from app.telephony.simulator.handset import FRAME_S, Room
from benchmarks.common.recorded_course import lesson_id
from benchmarks.common.rooms import hiss
from curriculum.language import plain
from harness.calls import Caller, World
from media.audio import Samples

_SKIP_KEY = "4"
_LONGEST_CALL_S = 240
_numbers = (f"+1202555{n}" for n in count(1000))

# What is said to one question: sounds, and the seconds of the pauses between them.
Attempt = Sequence[Samples | float]


@dataclass
class Tally:
    answers: int = 0
    passed: int = 0
    blamed: int = 0
    cut_into: int = 0
    slowest_reply_s: float = 0
    interruptions: int = 0
    tutor_minutes: float = 0
    misses: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Absence:
    """What became of a call after the learner had left the phone."""

    hung_up_after_s: float
    grades: int
    words_stored: int
    said: str  # by the tutor


@asynccontextmanager
async def _call(world: World, lesson: int, room: Room) -> AsyncIterator[Caller]:
    await world.enrol(number := next(_numbers), lesson=lesson_id(lesson))
    async with world.dial(number, room) as caller:
        yield caller


async def take_lesson(
    world: World, lesson: int, attempts: Mapping[str, Attempt], room: Room, to: Tally, seed: int
) -> None:
    """Make one attempt at each item, when it is first asked for. Other questions are skipped."""
    async with _call(world, lesson, room) as caller:
        await _answer(caller, dict(attempts), to, random.Random(seed))
        to.tutor_minutes += len(caller.tutor_sounded_at) * FRAME_S / 60


async def leave_the_phone(
    world: World, lesson: int, attempts: Mapping[str, Attempt], room: Room
) -> Absence:
    """Make these attempts in a quiet room, if any, and then leave the phone in the other."""
    async with _call(world, lesson, hiss() if attempts else room) as caller:
        await _answer(caller, dict(attempts), Tally(), random.Random(0))
        caller.room, left_at, before = room, caller.now(), len(await caller.turns("learner"))
        await caller.until(lambda: not caller.is_up, _LONGEST_CALL_S)
        turns = (await caller.turns("learner"))[before:]
        said = " ".join(turn["text"] for turn in await caller.turns("tutor"))
        stored = sum(bool(turn["text"]) for turn in turns)
        return Absence(caller.now() - left_at, sum(map(_is_graded, turns)), stored, said)


async def overhear(
    world: World, lesson: int, first: Mapping[str, Attempt], says: Callable[[str], Samples]
) -> bool:
    """After the learner's first answers a bystander gives the next. Returns if that is graded."""
    async with _call(world, lesson, hiss()) as caller:
        await _answer(caller, dict(first), Tally(), random.Random(0))
        before = len(await caller.turns("learner"))
        await asyncio.sleep(0.5)
        await caller.say(says(plain(await caller.expected())))
        await asyncio.sleep(3)
        return any(map(_is_graded, (await caller.turns("learner"))[before:]))


async def _answer(
    caller: Caller, attempts: dict[str, Attempt], to: Tally, chance: random.Random
) -> None:
    cleared = 0
    for _ in range(8 * len(attempts)):
        await _hear_out(caller)
        to.interruptions += len(caller.cleared_at) - cleared
        awaiting = await caller.awaiting() if caller.is_up else None
        if not attempts or not awaiting:
            break
        asked = plain(next(iter(awaiting["answers"]), ""))
        if attempt := attempts.pop(asked, None):
            await asyncio.sleep(chance.uniform(0, 1))
            await _attempt(caller, asked, attempt, to)
        else:
            await caller.press(_SKIP_KEY if awaiting["kind"] != "choice" else "5")
            await caller.tutor_begins(3)
        cleared = len(caller.cleared_at)
    to.answers += len(attempts)  # never reached, which counts as not passed


async def _hear_out(caller: Caller) -> None:
    """Wait for the tutor to finish, through any false interruption."""
    while await caller.tutor_finishes(30) and caller.cleared_at:
        if caller.cleared_at[-1] < caller.tutor_sounded_at[-1] or not caller.is_up:
            return
        await caller.stay_silent()


async def _attempt(caller: Caller, asked: str, attempt: Attempt, to: Tally) -> None:
    before, began_at = len(await caller.turns("learner")), caller.now()
    for part in attempt:
        await (asyncio.sleep(part) if isinstance(part, float) else caller.say(part))
    ended_at = caller.now()
    to.cut_into += any(began_at < at < ended_at - 0.3 for at in caller.tutor_sounded_at)
    reply_s = (await caller.tutor_begins(20) or caller.now()) - ended_at
    to.slowest_reply_s = max(to.slowest_reply_s, reply_s)
    turns = (await caller.turns("learner"))[before:]
    verdicts = [turn["verdict"] for turn in turns]
    to.answers += 1
    to.passed += "right" in verdicts
    to.blamed += bool({"wrong", "near"} & {*verdicts})
    if "right" not in verdicts:
        heard = [(turn["text"], turn["verdict"]) for turn in turns]
        to.misses.append(f"{asked}: {heard} after {reply_s:.1f} s")


def _is_graded(turn: dict[str, Any]) -> bool:
    return turn["verdict"] in ("right", "near", "wrong")
