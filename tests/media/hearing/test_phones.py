"""The model of sounds on made-up frames, each of which is plainly one state."""

import itertools

import numpy as np
import pytest

from media.hearing.phones import STATES, Phones, align, states

PLAIN = np.vstack([8 * np.eye(STATES), np.zeros(STATES)]).astype(np.float32)


def heard(*keys, pause=0):
    """The keys at two frames a state, with `pause` frames of silence after each."""
    path = [0] * 5
    for key in keys:
        path += [*np.repeat(states(key)[1:-1], 2), *[0] * pause]
    return Phones(np.eye(STATES, dtype=np.float32)[path + [0] * 5], PLAIN)


def features(phones, key, rivals=(), slips=()):
    return phones.features(key, dict.fromkeys(rivals, 0), dict.fromkeys(slips, 0), 1)


def test_what_was_said_fits_perfectly_and_leads_its_rivals():
    found = features(heard("lakasa"), "lakasa", ["lataza"], ["elkasa"])
    assert found["phone_fit"] == found["phone_worst"] == 0
    assert min(found["phone_cut"], found["phone_rival"], found["phone_slip"]) > 5


def test_a_missing_end_and_a_wrong_article_count_against():
    assert features(heard("bent"), "bentana")["phone_cut"] < -5
    assert features(heard("elkasa"), "lakasa", slips=["elkasa"])["phone_slip"] < -5


def test_a_pause_between_words_costs_nothing():
    assert features(heard("la", "kuenta", pause=25), "lakuenta")["phone_fit"] == 0


@pytest.mark.parametrize("key", ["", "21", "да", "palabra" * 400])
def test_a_key_that_cannot_be_said_in_the_time_fits_worst(key):
    found = features(heard("si"), key, ["si"])
    assert found["phone_worst"] == -50
    assert all(np.isfinite(list(found.values())))


@pytest.mark.parametrize("seed", range(20))
def test_an_alignment_is_the_best_of_all_paths(seed):
    scores, path = -np.random.default_rng(seed).random((8, STATES), np.float32), states("si")
    every = [
        [path[place] for place in places]
        for places in itertools.combinations_with_replacement(range(len(path)), len(scores))
        if set(places) >= {1, 2, 3, 4}
    ]
    assert list(align(scores, "si")) == max(every, key=lambda each: scores[range(8), each].sum())
