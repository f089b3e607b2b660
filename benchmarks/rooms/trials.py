"""The trials of `benchmarks.rooms`: which voices say what, and in which room."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from benchmarks.common.recorded_course import COURSE_ID, write_course
from benchmarks.common.recordings import Recording
from benchmarks.common.rooms import at_level, hiss, looped
from benchmarks.rooms import calls, voices
from benchmarks.rooms.calls import Absence, Attempt, Tally
from benchmarks.rooms.voices import LEARNER_DB, Cast
from curriculum.language import plain
from harness.calls import World
from media.audio import Samples

_SENTENCES_A_CALL = 5
_PAUSE_S = (0.5, 2.2)


class Trials:
    def __init__(self, world: World, cast: Cast, speakers: int, sentences: int, seed: int) -> None:
        self._world, self._cast, self._seed = world, cast, seed
        self._words = cast.lessons[:speakers]
        said = cast.sentences[:sentences]
        self._sentences = [
            said[n : n + _SENTENCES_A_CALL] for n in range(0, len(said), _SENTENCES_A_CALL)
        ]
        speakers_of_short = dict.fromkeys(clip.speaker for clip in cast.short_words)
        self._short = [
            [*{plain(c.text): c for c in cast.short_words if c.speaker == name}.values()]
            for name in speakers_of_short
        ][:speakers]
        self._lessons = [*self._words, *self._sentences, *self._short]

    async def start(self, folder: Path) -> None:
        """Start the server, with a course of what the cast was recorded saying."""
        write_course(self._lessons, folder)
        await self._world.start(courses=folder, course=COURSE_ID)

    async def words(self, db: float = LEARNER_DB, talk_under_db: float | None = None) -> Tally:
        tally, chance = Tally(), random.Random(self._seed)
        for lesson in self._words:
            room = hiss()
            if talk_under_db is not None:
                room = looped(voices.programme(self._cast.talk, db - talk_under_db, chance))
            attempts = self._first(lesson, len(lesson), db)
            await calls.take_lesson(
                self._world, self._lessons.index(lesson), attempts, room, tally, self._seed
            )
        return tally

    async def short_words_over_gsm(self) -> Tally:
        return await self._say(self._short, lambda speech, _: [voices.over_gsm(speech)])

    async def slow_sentences(self) -> Tally:
        def in_three_parts(speech: Samples, chance: random.Random) -> Attempt:
            first, rest = voices.split(speech, 0.35)
            second, third = voices.split(rest, 0.5)
            return [first, chance.uniform(*_PAUSE_S), second, chance.uniform(*_PAUSE_S), third]

        return await self._say(self._sentences, in_three_parts)

    async def false_starts(self) -> Tally:
        def begun_again(speech: Samples, chance: random.Random) -> Attempt:
            start, (first, rest) = voices.split(speech, 0.35)[0], voices.split(speech, 0.55)
            return [start, chance.uniform(*_PAUSE_S), first, chance.uniform(*_PAUSE_S), rest]

        return await self._say(self._sentences, begun_again)

    async def broken_off(self) -> Tally:
        return await self._say(self._sentences, lambda speech, _: voices.split(speech, 0.7)[:1])

    async def left_by_a_television(self, talk_under_db: float, answers: int) -> list[Absence]:
        chance, absences = random.Random(self._seed), []
        for index, lesson in enumerate(self._words):
            room = looped(voices.programme(self._cast.talk, LEARNER_DB - talk_under_db, chance))
            first = self._first(lesson, answers)
            absences.append(await calls.leave_the_phone(self._world, index, first, room))
        return absences

    async def bystanders(self, under_db: float) -> list[bool]:
        """The learner's own recording, made softer, is the bystander's right answer."""
        graded = []
        for index, lesson in enumerate(self._words):
            says = voices.at_speakers_level(lesson, LEARNER_DB - under_db).__getitem__
            graded.append(await calls.overhear(self._world, index, self._first(lesson, 2), says))
        return graded

    def _first(
        self, lesson: list[Recording], count: int, db: float = LEARNER_DB
    ) -> dict[str, Attempt]:
        words = [*voices.at_speakers_level(lesson, db).items()][:count]
        return {text: [np.clip(speech, -1, 1)] for text, speech in words}

    async def _say(
        self, lessons: Sequence[list[Recording]], way: Callable[[Samples, random.Random], Attempt]
    ) -> Tally:
        tally, chance = Tally(), random.Random(self._seed)
        for lesson in lessons:
            attempts = {
                plain(clip.text): way(at_level(clip.speech(), LEARNER_DB), chance)
                for clip in lesson
            }
            await calls.take_lesson(
                self._world, self._lessons.index(lesson), attempts, hiss(), tally, self._seed
            )
        return tally
