from dataclasses import replace

import numpy as np
import pytest

from app.core.settings import load_settings
from benchmarks.grading.__main__ import Result, missed_targets, quick_sample
from benchmarks.grading.clips import Clip, Studio
from benchmarks.grading.trials import ACCENT, LISTED, Trial, line_trials, listed_trials
from media.hearing.recogniser import Match

IDEAL = dict.fromkeys(["near", "other", "english", "noise"], Match.WRONG) | {"same": Match.RIGHT}


def hundred(group, kind, match, odd=None, times=0):
    return [
        Result(Trial(group, kind, Clip(f"{n}.wav", "a"), "sí"), odd if n < times else match, 0)
        for n in range(100)
    ]


def results(kind=None, odd=None, times=0):
    return [r for k in IDEAL for r in hundred(LISTED, k, IDEAL[k], odd, times * (k == kind))]


@pytest.mark.parametrize(
    ("kind", "odd", "allowed"),
    [
        ("same", Match.UNHEARD, 5),
        ("same", Match.NEAR, 1),
        ("same", Match.WRONG, 1),
        ("near", Match.RIGHT, 3),
        ("other", Match.RIGHT, 0),
        ("other", Match.UNHEARD, 10),
        ("english", Match.RIGHT, 1),
        ("english", Match.NEAR, 10),
        ("noise", Match.RIGHT, 0),
    ],
)
def test_the_benchmark_fails_just_past_each_target(kind, odd, allowed):
    assert missed_targets(results(kind, odd, allowed)) == []
    [missed] = missed_targets(results(kind, odd, allowed + 1))
    assert f"of {kind} are" in missed


def test_the_benchmark_fails_on_missing_trials():
    assert "no english trials" in missed_targets(results()[:200] + results()[300:])[0]


def test_a_sample_has_room_for_chance_and_can_still_fail():
    assert not missed_targets(results("same", Match.UNHEARD, 9), standard_errors=2)
    assert missed_targets(results("same", Match.UNHEARD, 10), standard_errors=2)
    assert missed_targets(results("noise", Match.RIGHT, 1), standard_errors=2)


@pytest.mark.parametrize(("group", "allowed"), [("gsm", 5), (ACCENT, 15)])
def test_a_bad_line_or_an_accent_may_cost_only_so_much(group, allowed):
    def missed(times):
        return missed_targets(results() + hundred(group, "same", Match.RIGHT, Match.NEAR, times))

    assert not missed(allowed) and missed(allowed + 1)


def test_the_quick_sample_has_every_kind_and_is_always_the_same(recordings):
    sample = quick_sample(listed_trials(recordings))
    assert {trial.kind for trial in sample} == set(IDEAL)
    assert sample == quick_sample(listed_trials(recordings))


def test_each_bad_line_damages_the_speech_and_always_alike(recordings, tmp_path):
    studio, damaged = Studio(recordings, load_settings().model_store, tmp_path), set()
    for trial in line_trials(recordings)[::20]:
        played = studio.play(trial.clip)
        assert np.array_equal(played, studio.play(trial.clip))
        if not np.array_equal(played, studio.play(replace(trial.clip, change=""))):
            damaged.add(trial.group)
    assert damaged == {"café", "gsm", "loss"}
