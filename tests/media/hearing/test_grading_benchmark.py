from dataclasses import replace

import numpy as np
import pytest

from app.core.settings import load_settings
from benchmarks.grading.__main__ import quick_trials
from benchmarks.grading.clips import Clip, Studio
from benchmarks.grading.report import RECORDING_TARGETS, Result, missed_targets
from benchmarks.grading.trials import LINES, LISTED, Trial
from media.hearing.recogniser import Hearing, Match, WordFault

RIGHT, NEAR, WRONG, UNHEARD = map(Hearing, Match)
NAMED = Hearing(Match.NEAR, fault=WordFault("el", "la", "la casa"))
MISNAMED = Hearing(Match.NEAR, fault=WordFault("caso", "casa", "la casa"))
IDEAL = {
    **{(LISTED, kind): WRONG for kind in ("near", "other", "english", "noise")},
    **{(group, "same"): RIGHT for group in (LISTED, "gsm", "sentences")},
    ("sentences", "slip"): NAMED,
    ("sentences", "cut"): UNHEARD,
}


def missed(key=None, odd=None, times=0, standard_errors=0, ideal=IDEAL):
    """The targets missed by 100 ideal trials of each kind, `times` of one kind being `odd`."""
    results = [
        Result(
            Trial(*each, Clip(f"{n}.wav", "a"), "la casa", said="el casa"),
            odd if each == key and n < times else hearing,
            0,
        )
        for each, hearing in ideal.items()
        for n in range(100)
    ]
    return missed_targets(results, RECORDING_TARGETS, standard_errors)


@pytest.mark.parametrize(
    ("group", "kind", "odd", "allowed"),
    [
        (LISTED, "same", UNHEARD, 5),
        (LISTED, "same", NEAR, 1),
        (LISTED, "same", WRONG, 1),
        (LISTED, "near", RIGHT, 3),
        (LISTED, "other", RIGHT, 0),
        (LISTED, "other", UNHEARD, 10),
        (LISTED, "english", RIGHT, 1),
        (LISTED, "english", NEAR, 10),
        (LISTED, "noise", RIGHT, 0),
        ("gsm", "same", UNHEARD, 10),
        ("sentences", "same", UNHEARD, 10),
        ("sentences", "slip", RIGHT, 5),
        ("sentences", "slip", MISNAMED, 25),
        ("sentences", "cut", RIGHT, 5),
    ],
)
def test_the_benchmark_fails_just_past_each_target(group, kind, odd, allowed):
    assert missed((group, kind), odd, allowed) == []
    [line] = missed((group, kind), odd, allowed + 1)
    assert f"of {kind} in" in line


def test_the_benchmark_fails_on_missing_trials():
    without = {key: each for key, each in IDEAL.items() if key[1] != "english"}
    assert "no trials of english" in missed(ideal=without)[0]


def test_a_sample_has_room_for_chance_and_can_still_fail():
    assert not missed((LISTED, "same"), UNHEARD, 9, standard_errors=2)
    assert missed((LISTED, "same"), UNHEARD, 10, standard_errors=2)
    assert missed((LISTED, "noise"), RIGHT, 1, standard_errors=2)


def test_the_quick_sample_has_every_kind_and_is_always_the_same(recordings):
    sample = quick_trials(recordings)
    assert {(trial.group, trial.kind) for trial in sample} >= set(IDEAL)
    assert sample == quick_trials(recordings)


def test_each_bad_line_damages_the_speech_and_always_alike(recordings, tmp_path):
    studio, damaged = Studio(recordings, load_settings().model_store, tmp_path), set()
    for trial in (each for each in quick_trials(recordings) if each.group in LINES):
        played = studio.play(trial.clip)
        assert np.array_equal(played, studio.play(trial.clip))
        if not np.array_equal(played, studio.play(replace(trial.clip, change=""))):
            damaged.add(trial.group)
    assert damaged == {*LINES} - {"amr"}
