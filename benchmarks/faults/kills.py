"""SIGKILL in the middle of calls: no answer is lost or doubled, and each learner keeps their place.

Each kill comes at a chosen point of one caller's turn, and at whatever point the others are.
"""

import asyncio
import random
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import httpx

from app.core.end_reasons import EndReason
from app.storage.tables import CallRow, ReviewRow, TurnRow
from benchmarks.faults.caller import Caller
from benchmarks.faults.server import PATIENCE_S, eventually
from benchmarks.faults.stage import TWILIO_TOKEN, Stage, postgresql, staged
from benchmarks.faults.trial import Trial
from harness.postgres import Cluster
from harness.process import API_TOKEN

_POINTS = ("at the reply's first sound", "after the answer", "in the answer", "in the reply")
_CALLERS = 2
_MISTAKES = 0.2


@dataclass
class _Tally:
    kills: Counter[str] = field(default_factory=Counter)
    responded_to: int = 0
    stored_unanswered: int = 0
    resumed: int = 0
    faults: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))


async def run(trial: Trial) -> None:
    tally, lanes = _Tally(), trial.size(4, 1)
    kills = trial.size(100, 4) // lanes
    async with AsyncExitStack() as stack:
        postgres = None if trial.quick else await stack.enter_async_context(postgresql())
        async with asyncio.TaskGroup() as group:
            for lane in range(lanes):
                chance = random.Random(trial.chance.random())
                database = postgres if lane % 2 else None
                group.create_task(_lane(trial, database, kills, chance, tally))
    points = ", ".join(f"{times} {point}" for point, times in tally.kills.items())
    trial.note(
        "kills",
        f"{tally.kills.total()}, on {'SQLite and PostgreSQL' if postgres else 'SQLite'}: {points}",
    )
    for name, promise, cases in [
        ("stored", "answers responded to, each stored once", tally.responded_to),
        ("resumed", "next calls that resumed at the same question", tally.resumed),
    ]:
        faults = tally.faults[name]
        trial.check(promise, cases > 0 and not faults, "; ".join([str(cases), *faults]))
    trial.note("answers stored, but killed before the reply", tally.stored_unanswered)
    for name, promise in [
        ("reviews", "no answer moved a card twice"),
        ("closed", "the next server closed the calls that were cut off"),
        ("secrets", "no log held a key or a whole number"),
    ]:
        trial.check(promise, not tally.faults[name], "; ".join(tally.faults[name]))


async def _lane(
    trial: Trial, postgres: Cluster | None, kills: int, chance: random.Random, tally: _Tally
) -> None:
    async with staged(trial, postgres) as stage:
        learners = [_Learner(stage, f"+1202555010{n}", chance, tally) for n in range(_CALLERS)]
        for kill in range(kills):
            point = _POINTS[kill % len(_POINTS)]
            await asyncio.gather(
                learners[0].call(until=point), *(each.call() for each in learners[1:])
            )
            tally.kills[point] += 1
            await eventually(lambda: stage.server.has_ended)
            for learner in learners:
                await learner.audit()
            hidden = (TWILIO_TOKEN, API_TOKEN, learners[0].number[2:])
            tally.faults["secrets"] += filter(stage.server.logged, hidden)
            await stage.start()
            if not await stage.calls_are_closed():
                tally.faults["closed"].append(f"not after kill {kill + 1}")
        await asyncio.gather(*(learner.call(until="the question") for learner in learners))
        reasons = {call.end_reason for call in await stage.rows(CallRow)}
        if EndReason.SERVER_STOPPED not in reasons:
            tally.faults["closed"].append(f"their reasons were {reasons}")
        reviews = Counter((row.turn_id, row.item_id) for row in await stage.rows(ReviewRow))
        tally.faults["reviews"] += (str(key) for key, times in reviews.items() if times > 1)


class _Learner:
    def __init__(self, stage: Stage, number: str, chance: random.Random, tally: _Tally) -> None:
        self.number = number
        self._stage, self._tally = stage, tally
        self._chance = random.Random(chance.random())
        self._caller: Caller | None = None
        self._answers: list[str] = []  # of the latest call; the last may have had no response
        self._responded_to = 0
        self._audited = 0  # learner's turns of that call, from before it was reconnected
        self._place: dict[str, Any] | None = None

    async def call(self, until: str | None = None) -> None:
        """Take a lesson until the server is dead. Given a point of a turn, kill it there."""
        self._answers, self._responded_to = [], 0
        last_turn = self._chance.randrange(2) if until else None
        async with await self._dial() as caller:
            with suppress(httpx.TransportError):  # asking a dead server what it awaits
                for turn in count():
                    if (awaiting := await caller.question()) is None:
                        break
                    self._check_place(awaiting)
                    if until == "the question":
                        return
                    await self._answer(caller, awaiting, until if turn == last_turn else None)
            if until:
                self._stage.server.kill()  # in case the lesson came to its end first

    async def audit(self) -> None:
        """Read what the dead server left."""
        assert self._caller
        [call] = await self._stage.rows(CallRow, sid=self._caller.sid)
        turns = await self._stage.rows(TurnRow, call_id=call.id, speaker="learner")
        stored = [turn.text for turn in turns[self._audited :]]
        # A transcript that came too late is stored as an answer without words.
        is_same = all(text in ("", said) for text, said in zip(stored, self._answers, strict=False))
        if not is_same or not self._responded_to <= len(stored) <= len(self._answers):
            said = f"said {self._answers}, had {self._responded_to} replies"
            self._tally.faults["stored"].append(f"{said}, and {stored} is stored")
        self._tally.responded_to += self._responded_to
        self._tally.stored_unanswered += max(0, len(stored) - self._responded_to)
        self._audited, self._place = len(turns), call.awaiting

    async def _dial(self) -> Caller:
        """A new call or, as Twilio does for a caller who stays on, a new stream for the old one."""
        if self._caller and self._place and self._chance.random() < 0.3:
            leg = self._caller.leg
            leg.service_url = self._stage.server.url
            if (twiml := await leg.fetch("/twilio/after-stream")).find("Connect") is not None:
                self._caller = Caller.joining(leg, twiml)
                return self._caller
        self._caller, self._audited = self._stage.dial(self.number), 0
        return self._caller

    def _check_place(self, awaiting: dict[str, Any]) -> None:
        if place := self._place:
            self._place = None
            if awaiting["answers"] == place["answers"]:
                self._tally.resumed += 1
            else:
                self._tally.faults["resumed"].append(f"left at {place}, and was asked {awaiting}")

    async def _answer(self, caller: Caller, awaiting: dict[str, Any], kill: str | None) -> None:
        chance, server = self._chance, self._stage.server
        is_wrong = awaiting["kind"] == "recall" and chance.random() < _MISTAKES
        text = "elefante" if is_wrong else next(iter(awaiting["answers"]), "sí")
        later = asyncio.get_running_loop().call_later
        if kill == "in the answer":
            later(chance.uniform(0, 0.6), server.kill)
        self._answers.append(text)
        caller.received.clear()
        await caller.speak(text, awaiting["language"])
        if kill == "after the answer":
            later(chance.uniform(0.1, 0.5), server.kill)
        elif kill == "at the reply's first sound":
            caller.on_sound = server.kill
        if await caller.until(lambda: caller.has_a_reply, PATIENCE_S):
            self._responded_to += 1
        if kill:
            await asyncio.sleep(chance.uniform(0, 1) if kill == "in the reply" else 0)
            server.kill()
