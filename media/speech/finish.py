"""From a model's raw sound to speech fit for the line: even, trimmed and without clicks."""

import numpy as np

from media.audio import SAMPLES_PER_MS, Samples, silence

_FRAME_MS = 5
_FRAME = _FRAME_MS * SAMPLES_PER_MS
_SPEECH_DB = -20.0
_ACTIVE_RANGE_DB = 25  # frames this far under the loudest are pauses, and not measured
_SILENT_DB = -60.0  # raw sound that never reaches this is no speech, only noise to amplify
_VOICE_DB = -34.0
_AUDIBLE_DB = -48.0  # a telephone leaves little of an "s" or an "f"
_CONSONANT_FRAMES = 150 // _FRAME_MS  # faint sound further than this from the voice is breath
_KNEE, _CEILING = 0.6, 0.9
_FADE_IN_MS, _FADE_OUT_MS = 3, 10


def finish(raw: Samples) -> Samples:
    """8 kHz speech at -20 dBFS, from its first sound to its last. Empty if there is none."""
    if len(raw) < _FRAME or not np.isfinite(raw).all():
        return silence(0)
    raw = raw - raw.mean()
    power = np.mean(raw[: len(raw) // _FRAME * _FRAME].reshape(-1, _FRAME) ** 2, axis=1) + 1e-12
    levels = 10 * np.log10(power)
    if levels.max() < _SILENT_DB:
        return silence(0)
    gain_db = _SPEECH_DB - 10 * np.log10(power[levels > levels.max() - _ACTIVE_RANGE_DB].mean())

    voiced = np.flatnonzero(levels + gain_db > _VOICE_DB)
    audible = np.flatnonzero(levels + gain_db > _AUDIBLE_DB)
    first = audible[audible >= voiced[0] - _CONSONANT_FRAMES][0]
    last = audible[audible <= voiced[-1] + _CONSONANT_FRAMES][-1]
    speech = _limit(raw[first * _FRAME : (last + 1) * _FRAME] * 10 ** (gain_db / 20))

    steps = np.arange(len(speech))
    speech *= np.minimum(steps / (_FADE_IN_MS * SAMPLES_PER_MS), 1)
    speech *= np.minimum(steps[::-1] / (_FADE_OUT_MS * SAMPLES_PER_MS), 1)
    return speech


def _limit(samples: Samples) -> Samples:
    """Round off the rare peak, which would otherwise clip or make the whole phrase quieter."""
    room = _CEILING - _KNEE
    excess = np.maximum(np.abs(samples) - _KNEE, 0)
    rounded = samples - np.sign(samples) * (excess - room * np.tanh(excess / room))
    return np.asarray(rounded, np.float32)
