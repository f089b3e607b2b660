"""Tells speech that was broken off, which stays loud to its end, from speech that is finished."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from media.audio import RATE, SAMPLES_PER_MS, Samples

_HOP_MS, _WINDOW_MS = 10, 40
_LOOKS_BACK_MS = 4000
_PERIODS = slice(RATE // 450, RATE // 70)  # of a voice, in samples
_VOICED = 0.6  # a window's likeness to itself, one period on
_SPEECH_WITHIN_DB = 25
_LAST_FRAMES = 12
_FADE_DB = 2


def stops_short(samples: Samples) -> bool:
    """Whether its last voiced moments are as strong as the rest. False if too brief to tell."""
    window = _WINDOW_MS * SAMPLES_PER_MS
    latest = np.pad(samples[-_LOOKS_BACK_MS * SAMPLES_PER_MS :], (0, window))
    frames = sliding_window_view(latest, window)[:: _HOP_MS * SAMPLES_PER_MS]
    likeness = np.fft.irfft(np.abs(np.fft.rfft(frames, 2 * window)) ** 2)
    energy = likeness[:, 0] + 1e-12
    levels_db = 10 * np.log10(energy)
    is_voiced = likeness[:, _PERIODS].max(axis=1) > _VOICED * energy
    voiced_db = levels_db[is_voiced & (levels_db > levels_db.max() - _SPEECH_WITHIN_DB)]
    if len(voiced_db) < 3 * _LAST_FRAMES:
        return False
    last_db, rest_db = np.median(voiced_db[-_LAST_FRAMES:]), np.median(voiced_db[:-_LAST_FRAMES])
    return bool(last_db > rest_db - _FADE_DB)
