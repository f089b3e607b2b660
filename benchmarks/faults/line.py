"""Jitter, stalls that end in a burst, lost frames and echo, between a caller and the real server.

They share a virtual clock, so a seed gives the same call on any machine. Every line has an echo,
since that is what shows whether the server still knows when the tutor is sounding.
"""

import asyncio
import random
from collections import deque
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from itertools import count
from typing import Any

from app.core.settings import load_settings
from app.engines.loading import load_recogniser, load_speaker
from app.engines.shared import Engines
from app.services import courses_of
from app.telephony.simulator.handset import FRAME_S
from benchmarks.common.rooms import echo
from benchmarks.faults.trial import Trial
from harness.calls import Caller, World
from harness.virtual_time import VirtualTimeLoop

_ANSWERS = 3  # a call
_PATIENCE_S = 40
_OUTAGES_PER_FRAME = 0.005


@dataclass(frozen=True, slots=True)
class Fault:
    jitter_s: float = 0
    stall_s: tuple[float, float] = (0, 0)  # each way, with some seconds between stalls
    lost: float = 0  # of the caller's frames
    outage_frames: int = 0  # lost in a row, now and then, while the caller is silent


FAULTS = {
    "jitter": Fault(jitter_s=0.15),
    "bursts": Fault(stall_s=(0.5, 3)),
    "lost frames": Fault(lost=0.03, outage_frames=50),
    "all at once": Fault(0.1, (0.5, 2), 0.02, 25),
}


class _Pipe:
    """One direction of the connection. As over TCP, what is held up holds up all behind it."""

    def __init__(self, fault: Fault, chance: random.Random, now: Callable[[], float]) -> None:
        self._fault, self._chance, self._now = fault, chance, now
        self._held: deque[tuple[float, Any]] = deque()
        self._stalls_at = self._flows_at = now()

    @property
    def is_empty(self) -> bool:
        return not self._held

    def put(self, message: Any) -> None:
        while self._flows_at <= self._now():
            self._stalls_at = self._flows_at + self._chance.uniform(1, 5)
            self._flows_at = self._stalls_at + self._chance.uniform(*self._fault.stall_s)
        leaves_at = self._flows_at if self._now() >= self._stalls_at else self._now()
        self._held.append((leaves_at + self._chance.uniform(0, self._fault.jitter_s), message))

    def arrivals(self) -> list[Any]:
        arrived = []
        while self._held and self._held[0][0] <= self._now():
            arrived.append(self._held.popleft()[1])
        return arrived


class _BadLine(Caller):  # type: ignore[misc]
    def __init__(self, world: World, number: str, fault: Fault, seed: float) -> None:
        chance = self._chance = random.Random(seed)
        room = echo(chance.randrange(60, 420, 20), chance.uniform(-20, -12))
        super().__init__(world.url, number, world.settings, room)
        self._fault, self._frames_to_lose = fault, 0
        self._in_words = random.Random(seed)  # so that a word's losses do not hang on the tutor's
        self._up, self._down = (
            _Pipe(fault, random.Random(chance.random()), self.now) for _ in range(2)
        )

    async def hears_a_turn_out(self) -> bool:
        """And waits a little, as a person would, in case there is more."""

        def is_over() -> bool:
            idle = self._has_replied() and not self._to_play and self._down.is_empty
            return bool(idle and self.now() - self.tutor_sounded_at[-1] > 1)

        return bool(await self.until(is_over, _PATIENCE_S))

    async def send(self, event: str, **body: object) -> None:
        if event not in ("media", "mark"):
            await super().send(event, **body)
            return
        if event == "mark" or not self._loses_frame():
            self._up.put((event, body))
        for arrived, fields in self._up.arrivals():
            await super().send(arrived, **fields)
        for message in self._down.arrivals():
            super()._obey(message)

    def _obey(self, message: dict[str, Any]) -> None:
        self._down.put(message)

    def _loses_frame(self) -> bool:
        if self._to_say:
            self._frames_to_lose = 0
            return self._in_words.random() < self._fault.lost
        begins = self._chance.random() < _OUTAGES_PER_FRAME
        self._frames_to_lose = self._fault.outage_frames if begins else self._frames_to_lose - 1
        return self._chance.random() < self._fault.lost or self._frames_to_lose > 0


def run(trial: Trial) -> None:
    settings = load_settings()
    courses = courses_of(settings)
    speaker = load_speaker(settings, courses, sparing=True)
    engines = Engines(load_recogniser(settings), speaker, courses.values())
    with closing(engines), asyncio.Runner(loop_factory=VirtualTimeLoop) as runner:
        world = World(trial.folder, engines)
        runner.run(world.start())
        try:
            runner.run(call_over(world, trial, *FAULTS))
        finally:
            runner.run(world.stop())


async def call_over(world: World, trial: Trial, *names: str) -> None:
    numbers = (f"+1202555{n}" for n in count(1000))
    for name in names:
        calls = [
            await _call(world, next(numbers), FAULTS[name], trial.chance.random())
            for _ in range(trial.size(8, quick=1))
        ]
        said = sum(call.said for call in calls)
        verdicts = [verdict for call in calls for verdict in call.verdicts]
        passed, pauses = verdicts.count("right"), sum(call.pauses for call in calls)
        minutes = sum(call.minutes for call in calls)
        is_faithful = all(len(call.verdicts) == call.said for call in calls)
        trial.check(f"{name}: every turn gets a reply", all(call.replied for call in calls))
        trial.check(f"{name}: one turn for each answer", is_faithful, f"{len(verdicts)} for {said}")
        trial.check(f"{name}: nobody is blamed", not {"wrong", "near"} & {*verdicts})
        least = trial.size(said * 3 // 4, quick=1)
        trial.check(f"{name}: answers pass", passed >= least, f"{passed} of {said}")
        stutters = f"{pauses} in {minutes:.1f} minutes of speech"
        trial.check(f"{name}: under one false pause a minute", pauses < minutes, stutters)


@dataclass(frozen=True, slots=True)
class _Outcome:
    said: int
    replied: bool
    verdicts: list[str | None]
    pauses: int
    minutes: float  # in which the tutor was audible


async def _call(world: World, number: str, fault: Fault, seed: float) -> _Outcome:
    """Answer each question. Before the second, stay silent until the tutor prompts."""
    await world.enrol(number, lesson="numbers")
    async with _BadLine(world, number, fault, seed) as caller:
        replied = await caller.hears_a_turn_out()
        said = 0
        # A garbled word may be taken for a request, which the tutor then asks about.
        while said < _ANSWERS and (await caller.awaiting())["kind"] != "choice":
            if (said := said + 1) == 2:
                await caller.stay_silent()
                replied &= await caller.hears_a_turn_out()
            await caller.speak(await caller.expected())
            replied &= await caller.hears_a_turn_out()
        verdicts = [turn["verdict"] for turn in await caller.turns("learner")]
        minutes = len(caller.tutor_sounded_at) * FRAME_S / 60
        return _Outcome(said, replied, verdicts, len(caller.cleared_at), minutes)
