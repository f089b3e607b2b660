"""A call ten times the usual length, and a learner with ten times the usual history.

Neither may cost more a turn. Work is counted, which gives the same figure on any machine; at full
size CPU time is compared too, and one long call is made over the socket of a real server.
"""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.faults.growth import line, typed
from benchmarks.faults.growth.meter import CPU, Meter, Work, counting, timing
from benchmarks.faults.trial import Trial
from harness.virtual_time import VirtualTimeLoop

# The two sets of turns are alike but never the same.
_MOST_RATIO, _MOST_CPU_RATIO = 1.25, 1.35
_MOST_HELD_BYTES_A_TURN = 300  # a call keeps the cards that it has changed
_MOST_BLOCKS_A_TURN = 200
_TIMINGS = 3

Comparison = Callable[[Path, Meter], Awaitable[tuple[Work, Work]]]


def run(trial: Trial) -> None:
    """Not a coroutine, since it would count the work of any scenario that ran beside it."""
    turns = trial.size(25, 10)
    with asyncio.Runner(loop_factory=VirtualTimeLoop) as runner:
        runner.run(_typed(trial, turns))
    if not trial.quick:
        asyncio.run(_over_the_socket(trial, turns))


async def _typed(trial: Trial, turns: int) -> None:
    calls = trial.size(30, 6)
    trial.note("usual", f"a call of {turns} turns; a history of {calls} calls, {5 * calls} cards")
    comparisons: dict[str, Comparison] = {
        "long lesson": partial(typed.long_lesson, turns),
        "long talk": partial(typed.long_talk, turns),
        "long history": partial(typed.long_history, turns, calls),
    }
    for name, compare in comparisons.items():
        usual, tenfold = await compare(trial.folder / name, counting)
        for what in (each for each in usual if each != typed.HELD):
            _check(trial, f"{name}: {what} a turn", usual[what], tenfold[what], _MOST_RATIO)
        if typed.HELD in usual:
            each = (tenfold[typed.HELD] - usual[typed.HELD]) / (9 * turns)
            holds = each <= _MOST_HELD_BYTES_A_TURN
            trial.check(f"{name}: bytes that each turn adds to the state", holds, f"{each:.0f}")
        if not trial.quick:
            runs = [await compare(trial.folder / f"{name} {n}", timing) for n in range(_TIMINGS)]
            before, after = (median(run[side][CPU] for run in runs) for side in (0, 1))
            _check(trial, f"{name}: {CPU} a turn", before, after, _MOST_CPU_RATIO)


async def _over_the_socket(trial: Trial, turns: int) -> None:
    early, late, blocks = await line.long_call(trial, turns)
    _check(trial, f"long call on a line: the server's {CPU} a second", early, late, _MOST_CPU_RATIO)
    holds = blocks <= _MOST_BLOCKS_A_TURN
    trial.check("long call on a line: blocks of memory that each turn adds", holds, f"{blocks:.0f}")


def _check(trial: Trial, what: str, usual: float, tenfold: float, most_ratio: float) -> None:
    ratio = tenfold / usual
    trial.check(what, ratio <= most_ratio, f"{usual:,.1f}, then {tenfold:,.1f}: {ratio:.2f} times")
