import json
from pathlib import Path

from benchmarks import grading
from benchmarks.grading import Result, missed_targets
from benchmarks.grading_trials import LISTED, Clip, Trial
from media.hearing.decision import shipped_weights
from media.hearing.listener import Match


def results(**verdicts):
    ideal = dict.fromkeys(["near", "other", "english", "noise"], Match.WRONG) | {
        "same": Match.RIGHT
    }
    return [
        Result(Trial(LISTED, kind, Clip("a.wav", "a"), "sí"), match, 0)
        for kind, match in (ideal | verdicts).items()
        if match
    ]


def test_the_benchmark_fails_on_a_missed_target_and_on_missing_trials():
    assert missed_targets(results()) == []
    assert "of noise" in missed_targets(results(noise=Match.RIGHT))[0]
    assert "of other are wrong" in missed_targets(results(other=Match.UNHEARD))[0]
    assert "no english trials" in missed_targets(results(english=None))[0]


def test_the_measured_weights_use_the_same_evidence_as_the_shipped_ones():
    folds = json.loads(Path(grading.__file__).with_name("grading_folds.json").read_bytes())
    assert {tuple(fold["careful"]) for fold in folds} == {tuple(shipped_weights().careful)}
