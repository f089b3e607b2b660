"""The pronunciation figures, and the fit behind them. Exits non-zero if a target is missed.

python -m benchmarks.pronunciation faults
python -m benchmarks.pronunciation experts|natives|refit|rescale FOLDER
"""

import argparse
import json
import sys
from collections import defaultdict
from dataclasses import asdict, fields
from pathlib import Path
from statistics import fmean

import numpy as np

from benchmarks.pronunciation import experts, faults, natives, people
from benchmarks.pronunciation.bench import Bench
from benchmarks.pronunciation.corpus import corpus
from benchmarks.pronunciation.scripts import FAULTS, TEST_VOICES, scripts_to_test
from media.models import ModelUnavailableError
from media.pronunciation import model, scale
from media.pronunciation.checks import ERASED
from media.pronunciation.model import Network, shipped_networks

_WORDS_A_FAULT = 2  # for each voice


def _faults(bench: Bench) -> bool:
    scripts = list(scripts_to_test(TEST_VOICES, FAULTS, _WORDS_A_FAULT))
    findings = list(faults.measure(bench, shipped_networks(), scripts).values())
    kept = [fault for fault in FAULTS if fault not in ERASED]
    print(f"AUROC over {np.isin(findings[0].faults, kept).sum()} sites, half of them faulty")
    rows = {name: [each.auroc(name, kept) for each in findings] for name in findings[0].scores}
    controls = [each.controls(kept) for each in findings]
    rows |= {name: [each[name] for each in controls] for name in controls[0]}
    rows |= {
        f"  {fault}{' (left out)' * (fault in ERASED)}": [
            each.auroc(faults.FULL, [fault]) for each in findings
        ]
        for fault in FAULTS
    }
    print(" " * 24, *(f"{condition:>7}" for condition in faults.CONDITIONS))
    for name, figures in rows.items():
        print(f"{name:24}", *(f"{figure:7.3f}" for figure in figures))
    return min(rows[faults.FULL]) >= faults.TARGET


def _experts(bench: Bench, folder: Path) -> bool:
    examined = experts.examined_in(folder, bench, shipped_networks())
    changes = experts.idle_changes(examined, bench, shipped_networks())
    sentences, words = experts.correlations(examined, changes)
    examined = experts.in_half(examined, tuning=False)
    word_count = sum(len(each.rated.words) for each in examined)
    print(
        f"Pearson {sentences:.3f} on {len(examined)} sentences, {words:.3f} on {word_count} words"
    )
    return sentences >= experts.TARGET


def _natives(bench: Bench, folder: Path) -> bool:
    everyone = list(natives.tried(people.natives_in(folder), bench, shipped_networks()))
    by_speaker, by_fault = defaultdict(list), defaultdict(list)
    for each in everyone:
        by_speaker[each.recording.speaker].append(each.is_tipped)
        for fault, is_tipped in each.respelt.items():
            by_fault[fault].append(is_tipped)
    tipped = [each.is_tipped for each in everyone]
    for title, groups in (
        ("Native recordings that draw a tip", {"all": tipped, **by_speaker}),
        ("Respelt so that a tip is due, those that draw it", by_fault),
    ):
        print(title)
        for name, group in groups.items():
            print(f"  {name:24} {fmean(group):6.1%} of {len(group)}")
    tenth, median = np.percentile([each.score for each in everyone], [10, 50])
    print(f"Their median score is {median:.0f}, and a tenth score under {tenth:.0f}")
    return fmean(tipped) <= natives.MOST_TIPPED


def _refit(bench: Bench, folder: Path) -> bool:
    from benchmarks.pronunciation.training import Example, train

    examples = [Example(bench.frames(each.samples), each) for each in corpus(folder, bench.studio)]
    networks = [
        train([e for e in examples if len(e.frames) and e.utterance.fold != fold], seed=fold)
        for fold in range(people.FOLDS)
    ]
    stacks = {
        field.name: np.array([getattr(each, field.name) for each in networks], np.float16)
        for field in fields(Network)
    }
    np.savez(model.WEIGHTS, allow_pickle=False, **stacks)
    return _rescale(bench, folder)


def _rescale(bench: Bench, folder: Path) -> bool:
    examined = experts.examined_in(folder, bench, shipped_networks())
    fitted = experts.fit_scale(examined, experts.idle_changes(examined, bench, shipped_networks()))
    scale.WEIGHTS.write_text(json.dumps(asdict(fitted)) + "\n", "utf-8")
    return True


def main() -> None:
    on_people = {"experts": _experts, "natives": _natives, "refit": _refit, "rescale": _rescale}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["faults", *on_people])
    parser.add_argument("folder", type=Path, nargs="?", help="of recordings, with manifest.csv")
    arguments = parser.parse_args()
    job = on_people.get(arguments.job)
    if job and not arguments.folder:
        parser.error(f"{arguments.job} needs the folder of recordings")
    try:
        met = job(Bench(), arguments.folder) if job else _faults(Bench())
    except ModelUnavailableError as error:
        sys.exit(str(error))
    sys.exit(0 if met else "a target was missed")


if __name__ == "__main__":
    main()
