"""A small seeded form of `python -m benchmarks.pronunciation faults`."""

import pytest

from benchmarks.pronunciation import faults
from benchmarks.pronunciation.bench import Bench
from benchmarks.pronunciation.scripts import GATE_VOICE, scripts_to_test
from media.pronunciation.model import shipped_networks

# Those that an English Piper voice can both make and avoid.
FAULTS = ("ñ", "ll", "h", "j", "soft_c", "qu", "gue", "güe")


@pytest.fixture(scope="module")
def findings(tmp_path_factory, listener):
    bench = Bench(tmp_path_factory.mktemp("bench"))
    bench.recogniser = listener  # already loaded
    scripts = list(scripts_to_test([GATE_VOICE], FAULTS, words_a_fault=2))
    return faults.measure(bench, shipped_networks(), scripts)


def test_planted_faults_are_found_on_clean_warped_and_noisy_speech_and_not_by_chance(findings):
    figures = {condition: each.auroc(faults.FULL, FAULTS) for condition, each in findings.items()}
    assert min(figures.values()) >= faults.TARGET, figures
    assert list(findings["clean"].controls(FAULTS).values()) == pytest.approx([0.5] * 2, abs=0.05)
