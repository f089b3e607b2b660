"""Mutated streams, webhooks, courses and imports: each is taken, or refused in clear words.

They go to a real `digame serve` and to the real commands, in processes with a cap on memory and on
CPU time. A case depends only on the seed, its target and its number, so it can be had again.
Each fault is printed as it is found.
"""

import asyncio
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

from benchmarks.faults.fuzz import commands, served
from benchmarks.faults.fuzz.cases import CPU_CAP_S, MEMORY_CAP_MIB, Outcome
from benchmarks.faults.trial import Trial


async def run(trial: Trial) -> None:
    trial.note("caps on each case", f"{CPU_CAP_S} s of CPU, {MEMORY_CAP_MIB} MiB above rest")
    requests = {
        "streams": trial.size(500, 15),
        "webhooks": trial.size(2000, 60),
        "uploads": trial.size(200, 8),
    }
    files = {
        "courses": trial.size(400, 8),
        "languages": trial.size(120, 6),
        "word lists": trial.size(150, 4),
        "rosters": trial.size(100, 6),
    }
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
        work = apart.submit(commands.fuzz, trial.folder / "commands", trial.seed, files)
        outcomes = await served.fuzz(trial, requests)
        outcomes |= await asyncio.wrap_future(work)
    for target, cases in outcomes.items():
        _report(trial, target, cases)


def _report(trial: Trial, target: str, cases: list[Outcome]) -> None:
    taken = sum(case.is_taken for case in cases)
    faulty = sum(bool(case.fault) for case in cases)
    refused = sum(not (case.is_taken or case.fault) for case in cases)
    slowest_s = max(case.cpu_s for case in cases)
    tally = f"{taken} taken, {refused} refused, {faulty} faults; at most {slowest_s:.1f} s"
    # With none of either kind, the cases would not be reaching the parser.
    holds = bool(taken and refused and not faulty)
    trial.check(f"{len(cases):,} {target} are taken or clearly refused", holds, tally)
