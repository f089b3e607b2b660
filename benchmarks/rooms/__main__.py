"""How calls go with a television on, a bystander near, or a learner who speaks in fits and starts.

    python -m benchmarks.rooms RECORDINGS [--only NAME]... [--tuning]

Recorded people call the real server and recogniser on a virtual clock, on which recognition takes
no time. It exits non-zero if a target is missed.
"""

import asyncio
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from app.core.settings import load_settings
from app.engines.loading import load_recogniser, load_speaker
from app.engines.shared import Engines
from app.services import courses_of
from benchmarks.rooms.calls import Absence, Tally
from benchmarks.rooms.trials import Trials
from benchmarks.rooms.voices import cast
from harness.calls import World
from harness.virtual_time import VirtualTimeLoop

_REPLY_WITHIN_S, _HUNG_UP_WITHIN_S = 3, 120
_TOO_NOISY = "It's noisy there"
_QUIET_DB, _CLIPPED_DB = -42, -6

Finding = tuple[str, bool]  # the figures, and whether they meet the targets


async def _answers(trial: Awaitable[Tally], least: float = 0, most: float = 1) -> Finding:
    """`least` and `most` are shares of the answers that pass."""
    tally = await trial
    figures = (
        f"{tally.passed} of {tally.answers} passed, {tally.blamed} blamed, "
        f"{tally.cut_into} cut into, slowest reply {tally.slowest_reply_s:.1f} s, "
        f"{tally.interruptions} false interruptions in {tally.tutor_minutes:.1f} minutes"
    )
    is_met = (
        least <= tally.passed / tally.answers <= most
        and tally.cut_into <= tally.answers / 20
        and tally.slowest_reply_s <= _REPLY_WITHIN_S
        and tally.interruptions < tally.tutor_minutes
    )
    return "\n    ".join([figures, *(tally.misses if most else ())]), is_met


async def _absences(trial: Awaitable[list[Absence]]) -> Finding:
    calls = await trial
    longest_s = max(call.hung_up_after_s for call in calls)
    grades, stored = sum(call.grades for call in calls), sum(call.words_stored for call in calls)
    told = sum(_TOO_NOISY in call.said for call in calls)
    figures = (
        f"{len(calls)} calls ended within {longest_s:.0f} s, {grades} grades, {stored} stored, "
        f"{told} were told of the noise and offered keys"
    )
    return figures, longest_s <= _HUNG_UP_WITHIN_S and not grades and not stored


async def _bystanders(trial: Awaitable[list[bool]]) -> Finding:
    graded = await trial
    return f"{sum(graded)} of {len(graded)} graded", not any(graded)


TRIALS: dict[str, Callable[[Trials], Awaitable[Finding]]] = {
    "no-talk": lambda trials: _answers(trials.words()),
    "talk-25": lambda trials: _answers(trials.words(talk_under_db=25), least=0.9),
    "talk-15": lambda trials: _answers(trials.words(talk_under_db=15), least=0.75),
    "quiet": lambda trials: _answers(trials.words(_QUIET_DB)),
    "clipped": lambda trials: _answers(trials.words(_CLIPPED_DB)),
    "gsm": lambda trials: _answers(trials.short_words_over_gsm()),
    "slow": lambda trials: _answers(trials.slow_sentences()),
    "false-starts": lambda trials: _answers(trials.false_starts()),
    "broken-off": lambda trials: _answers(trials.broken_off(), most=0),
    "bystander": lambda trials: _bystanders(trials.bystanders(under_db=15)),
    "nobody": lambda trials: _absences(trials.left_by_a_television(15, answers=0)),
    "nobody-loud": lambda trials: _absences(trials.left_by_a_television(0, answers=0)),
    "left": lambda trials: _absences(trials.left_by_a_television(15, answers=3)),
    "left-loud": lambda trials: _absences(trials.left_by_a_television(0, answers=3)),
}


def main(
    recordings: Annotated[Path, typer.Argument(exists=True, file_okay=False)],
    only: Annotated[list[str] | None, typer.Option(help=", ".join(TRIALS))] = None,
    tuning: Annotated[bool, typer.Option(help="Use the other half of the speakers.")] = False,
    speakers: Annotated[int, typer.Option(min=1)] = 6,
    sentences: Annotated[int, typer.Option(min=1)] = 10,
    seed: int = 1,
) -> None:
    if unknown := [name for name in only or () if name not in TRIALS]:
        raise SystemExit(f"there is no trial {unknown[0]}; choose from {', '.join(TRIALS)}")
    settings = load_settings()
    courses = courses_of(settings)
    speaker = load_speaker(settings, courses, sparing=True)
    engines = Engines(load_recogniser(settings), speaker, courses.values())
    missed = []
    with (
        closing(engines),
        tempfile.TemporaryDirectory() as home,
        tempfile.TemporaryDirectory() as course,
        asyncio.Runner(loop_factory=VirtualTimeLoop) as runner,
    ):
        world = World(Path(home), engines)
        trials = Trials(world, cast(recordings, seed, tuning=tuning), speakers, sentences, seed)
        runner.run(trials.start(Path(course)))

        async def run() -> None:
            for name in only or TRIALS:
                figures, is_met = await TRIALS[name](trials)
                missed.extend([] if is_met else [name])
                print(f"{name}{'' if is_met else ' (MISSED)'}: {figures}", flush=True)

        try:
            runner.run(run())
        finally:
            runner.run(world.stop())
    if missed:
        raise SystemExit(f"Missed: {', '.join(missed)}")


if __name__ == "__main__":
    typer.run(main)
