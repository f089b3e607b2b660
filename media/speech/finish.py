"""Prepares a model's raw audio for the phone line: 8 kHz, even in level, trimmed and faded."""

import numpy as np

from media.audio import RATE, SAMPLES_PER_MS, Samples, resample, silence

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
_HISS_DB = -22  # the most that is added, beside the loudest vowel; more sounds like an "f"
_TAPS = np.arange(-8, 9)
_HISS_FILTER = np.hanning(len(_TAPS)) * np.cos(2 * np.pi * 3200 / RATE * _TAPS) / 4  # 2.7-3.7 kHz
_HISS_WINDOW = np.hanning(20 * SAMPLES_PER_MS)


def narrow(sound: Samples, rate: int) -> Samples:
    """Resample to 8 kHz, keeping every "s" audible.

    A clean synthetic "s" lies almost wholly above 4 kHz, so plain resampling turns "seis" into
    "ei". Wherever that hiss is most of the sound, it is folded into the top of the band.
    """
    speech = resample(sound, rate)
    if len(speech) < len(_HISS_WINDOW):
        return speech
    # Every third sample at three times the rate: the aliasing is the fold.
    folded = resample(sound, rate, 3 * RATE)[::3][: len(speech)]
    hiss = np.pad(folded, (0, len(speech) - len(folded))) - speech
    above, within = _power(hiss), _power(speech)
    share = above / (above + within + 1e-9)
    hiss = (share * np.convolve(hiss, _HISS_FILTER, "same")).astype(np.float32)
    gain = 10 ** (_HISS_DB / 20) * np.sqrt(within.max() / (_power(hiss).max() + 1e-9))
    return np.asarray(speech + min(gain, 1) * hiss, np.float32)


def _power(samples: Samples) -> Samples:
    return np.convolve(samples**2, _HISS_WINDOW, "same").astype(np.float32)


def finish(raw: Samples) -> Samples:
    """Normalise 8 kHz speech to -20 dBFS and trim its ends. Empty if there is no speech."""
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
    """Soft-limit the rare peak, which would otherwise clip or make the whole phrase quieter."""
    room = _CEILING - _KNEE
    excess = np.maximum(np.abs(samples) - _KNEE, 0)
    rounded = samples - np.sign(samples) * (excess - room * np.tanh(excess / room))
    return np.asarray(rounded, np.float32)
