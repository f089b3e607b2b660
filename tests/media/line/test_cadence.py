import numpy as np
import pytest

from media.audio import RATE, silence
from media.cadence import stops_short

TIME = np.arange(RATE) / RATE
VOWEL = sum(np.sin(2 * np.pi * 150 * n * TIME) / n for n in range(1, 6)).astype(np.float32) / 10
HISS = np.random.default_rng(0).normal(0, 0.01, RATE // 5).astype(np.float32)


@pytest.mark.parametrize("after", [silence(100), HISS], ids=["a pause", "a final s"])
def test_a_voice_that_dies_away_is_finished_and_one_at_full_strength_is_not(after):
    fading = VOWEL * np.interp(TIME, [0, 0.6, 1], [1, 1, 0.2])
    assert stops_short(np.concatenate([VOWEL, after]))
    assert not stops_short(np.concatenate([fading, after]))


def test_nothing_is_made_of_a_syllable_or_of_silence():
    assert not stops_short(VOWEL[: RATE // 5]) and not stops_short(silence(500))
