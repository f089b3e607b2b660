"""What a speaker's pace and a telephone line do to speech."""

import numpy as np

from media.audio import Samples, from_mulaw, level_db, to_mulaw

_WINDOW, _HOP, _SEARCH = 256, 128, 64


def warped(speech: Samples, first_rate: float, last_rate: float) -> Samples:
    """At the same pitch, with a pace that goes from one rate to the other (by WSOLA)."""
    source = np.pad(speech, (_SEARCH, 2 * _WINDOW + _SEARCH))
    taper = np.hanning(_WINDOW + 1)[:-1]
    pieces, due, taken = [], 0.0, _SEARCH - _HOP
    while due < len(speech):
        follows = source[taken + _HOP : taken + _HOP + _WINDOW]
        near = source[int(due) : int(due) + _WINDOW + 2 * _SEARCH]
        taken = int(due) + int(np.correlate(near, follows).argmax())
        pieces.append(taper * source[taken : taken + _WINDOW])
        due += _HOP * (first_rate + (last_rate - first_rate) * due / len(speech))
    halves = np.array(pieces).reshape(-1, 2, _HOP)
    joined = np.pad(halves[:, 0].ravel(), (0, _HOP)) + np.pad(halves[:, 1].ravel(), (_HOP, 0))
    return joined.astype(np.float32)


def noisy(speech: Samples, noise: Samples, snr_db: float, chance: np.random.Generator) -> Samples:
    """With a stretch of `noise`, `snr_db` below the louder half of the speech."""
    steps = np.pad(speech, (0, -len(speech) % _HOP)).reshape(-1, _HOP)
    power = np.sort((steps**2).mean(axis=1))
    speech_db = 10 * np.log10(power[len(power) // 2 :].mean())
    stretch = np.resize(np.roll(noise, chance.integers(len(noise))), len(speech))
    gain = 10 ** ((speech_db - snr_db - level_db(stretch)) / 20)
    return np.asarray(speech + gain * stretch, np.float32)


def babble(voices: list[Samples], chance: np.random.Generator) -> Samples:
    """Eight people talking at once, over a hiss."""
    rows = [np.concatenate([voices[n] for n in chance.permutation(len(voices))]) for _ in range(8)]
    crowd = np.sum(rows, axis=0)
    return np.asarray(crowd + chance.normal(0, crowd.std() / 2, len(crowd)), np.float32)


def by_telephone(speech: Samples) -> Samples:
    return from_mulaw(to_mulaw(speech))
