"""The CPU time and memory of the tutor itself: `python -m benchmarks.teaching_cost`.

Every call of a worker shares one event loop, so what one turn takes, the others wait for.
"""

import gc
import random
import statistics
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from fsrs import Rating

from call_flows.contract.context import Learner
from call_flows.contract.events import Spoke
from call_flows.contract.replies import Awaiting
from call_flows.tutor import Tutor, warm_up
from curriculum import memory
from curriculum.amending import amend
from curriculum.course import Course
from curriculum.library import load_courses
from curriculum.verdict import Verdict
from curriculum.word_lists import Word, word_list

_NOW = datetime(2027, 3, 1, 18, tzinfo=UTC)
_TURNS = 1200  # in each column
_USUAL_CALL_TURNS = 60
_CARDS = 2000


class _Stopwatch:
    def __init__(self) -> None:
        self.times_ms: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        began = time.thread_time()
        yield
        self.times_ms[name].append(1000 * (time.thread_time() - began))


def _made_up(number: int) -> str:
    return "".join("bdfglmnprt"[int(digit)] + "a" for digit in f"{number:04}")


def _with_a_long_list(course: Course) -> tuple[Course, Learner]:
    """And a learner who has met all of it in the last month."""
    words = [Word(f"la {_made_up(n)}", f"thing {_made_up(n)}") for n in range(_CARDS)]
    listed = word_list(course, "list", "list", "list:", words, (), indexed=True)
    days = (_NOW.date() - timedelta(1 + n % 30) for n in range(_CARDS))
    cards = (
        memory.rate(memory.taught(course.id, item.id, day), Rating.Good, day)
        for item, day in zip(listed.items, days, strict=True)
    )
    return amend(course, [listed], (), ()), Learner(1, cards=tuple(cards))


def _utterance(awaiting: Awaiting, chance: random.Random) -> tuple[str, Spoke]:
    """Only commands are worded alike each time, as they are by real callers."""
    luck, word = chance.random(), _made_up(chance.randrange(10_000))
    if luck > 0.25 or not awaiting.meanings:
        return "a right answer", Spoke(awaiting.answers[0], Verdict.RIGHT, listed=True)
    if luck > 0.1:
        return "a wrong answer", Spoke(word, Verdict.WRONG)
    if luck > 0.05:
        return "a command", Spoke("say that again", Verdict.WRONG, listed=True)
    return "a question", Spoke(f"why is it la {word} and not el?", Verdict.WRONG)


def _call(course: Course, learner: Learner, turns: int, seed: int, watch: _Stopwatch) -> Tutor:
    chance = random.Random(seed)
    with watch.timing("make and open"):
        tutor = Tutor({course.id: course}, course.id, learner, now=lambda: _NOW, seed=seed)
        reply = tutor.open()
    for _ in range(turns):
        assert reply.awaiting
        kind, spoke = _utterance(reply.awaiting, chance)
        with watch.timing(f"judge {kind}"):
            tutor.rewording(spoke)
            tutor.gist(spoke)
        with watch.timing(f"reply to {kind}"):
            reply = tutor.respond(spoke)
        with watch.timing("checkpoint, restore, progress"):
            tutor.restore(tutor.snapshot())
            tutor.progress()
    return tutor


def _held_kib(course: Course, learner: Learner, turns: int) -> float:
    """What is freed when a call ends, apart from the cards that storage gave it."""
    tracemalloc.start()
    tutor = _call(course, learner, turns, 0, _Stopwatch())
    gc.collect()
    held = tracemalloc.get_traced_memory()[0]
    del tutor
    gc.collect()
    held -= tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return held / 1024


def main() -> None:
    course = load_courses()["es"]
    columns = {
        "a lesson": (course, Learner(1), _USUAL_CALL_TURNS),
        "ten times as long": (course, Learner(1), 10 * _USUAL_CALL_TURNS),
        f"review, {_CARDS} cards": (*_with_a_long_list(course), _USUAL_CALL_TURNS),
    }
    watches = {name: _Stopwatch() for name in columns}
    for name, (taught, learner, turns) in columns.items():
        warm_up(taught)
        for seed in range(_TURNS // turns):
            _call(taught, learner, turns, seed, watches[name])
    print(f"{'median CPU ms':30}", *(f"{name:>19}" for name in columns))
    for step in sorted(watches["a lesson"].times_ms):
        medians = (statistics.median(watch.times_ms[step]) for watch in watches.values())
        print(f"{step:30}", *(f"{median:19.2f}" for median in medians))
    print(f"{'KiB held':30}", *(f"{_held_kib(*column):19.0f}" for column in columns.values()))


if __name__ == "__main__":
    main()
