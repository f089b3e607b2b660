"""How well answers are judged. Fails if a target is missed.

python -m benchmarks.grading FOLDER                 trials.csv, bad lines and sentences
python -m benchmarks.grading FOLDER --quick         a seeded sample of those, with room for chance
python -m benchmarks.grading FOLDER --learners DIR  real learners, whom no fit has heard
python -m benchmarks.grading FOLDER --refit MORE    refit the recogniser on FOLDER and MORE
"""

import argparse
import os
import random
import sys
import time
from collections.abc import Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from pathlib import Path

from app.core.settings import load_settings
from benchmarks.grading.clips import Studio
from benchmarks.grading.drawn import fitting_trials, scripts, sentence_trials
from benchmarks.grading.learners import HALVES, learner_trials
from benchmarks.grading.report import (
    LEARNER_TARGETS,
    RECORDING_TARGETS,
    Result,
    missed_targets,
    report,
)
from benchmarks.grading.trials import LINES, LISTED, Trial, grouped, line_trials, listed_trials
from media.hearing.local import LocalRecogniser

_WORDS_A_LINE, _SENTENCES = 100, 50
_QUICK_SAMPLE = {"same": 60, "near": 50, "other": 20, "english": 20, "noise": 15}
_QUICK_WORDS_A_LINE, _QUICK_SENTENCES = 5, 4
_QUICK_STANDARD_ERRORS = 2


def recording_trials(folder: Path) -> list[Trial]:
    listed = listed_trials(folder)
    return listed + line_trials(listed, _WORDS_A_LINE) + sentence_trials(folder, _SENTENCES)


def quick_trials(folder: Path) -> list[Trial]:
    """Some of each kind. AMR is left out, since it needs ffmpeg."""
    draw, listed = random.Random(0), listed_trials(folder)
    sample = [
        trial
        for kind, some in grouped(listed, lambda trial: trial.kind).items()
        for trial in draw.sample(some, min(_QUICK_SAMPLE.get(kind, 0), len(some)))
    ]
    sample += line_trials(listed, _QUICK_WORDS_A_LINE, [each for each in LINES if each != "amr"])
    return sample + [t for t in sentence_trials(folder, _QUICK_SENTENCES) if t.kind != "near"]


def judge(
    recogniser: LocalRecogniser, studio: Studio, trials: Sequence[Trial], pool: Executor
) -> list[Result]:
    def one(trial: Trial) -> Result:
        samples, began = studio.play(trial.clip), time.thread_time()
        hearing = recogniser.listen(samples, trial.expectation())
        return Result(trial, hearing, (time.thread_time() - began) * 1000)

    return list(pool.map(one, trials))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, help=f"recordings, with {LISTED} and manifest.csv")
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--quick", action="store_true")
    job.add_argument("--learners", type=Path, metavar="DIR", help=f"with {LISTED} and clips.csv")
    job.add_argument("--refit", type=Path, metavar="MORE", help="further recordings to fit on")
    parser.add_argument("--half", choices=HALVES, default=HALVES[0], help="of the learners")
    parser.add_argument("--workers", type=int, default=min(os.cpu_count() or 1, 8))
    arguments = parser.parse_args()
    folder = arguments.folder
    for each in filter(None, (folder, arguments.learners)):
        if not (each / LISTED).is_file():
            sys.exit(f"{each} has no {LISTED}")

    settings = load_settings()
    recogniser = LocalRecogniser(settings.model_store, settings.cache)
    studio = Studio(folder, settings.model_store, settings.cache)
    with ThreadPoolExecutor(arguments.workers) as pool:
        if more := arguments.refit:
            from benchmarks.grading.fit import refit  # which loads torch

            refit(recogniser, studio, scripts(folder, more), fitting_trials(folder, more), pool)
            return
        if arguments.learners:
            trials = learner_trials(arguments.learners, arguments.half)
        else:
            print("The shipped weights were fitted on these speakers: see --learners.")
            trials = quick_trials(folder) if arguments.quick else recording_trials(folder)
        results = judge(recogniser, studio, trials, pool)
    report(results)
    targets = LEARNER_TARGETS if arguments.learners else RECORDING_TARGETS
    if missed := missed_targets(results, targets, _QUICK_STANDARD_ERRORS * arguments.quick):
        sys.exit("\n".join(f"missed: {each}" for each in missed))
    print("\nEvery target is met.")


if __name__ == "__main__":
    main()
