"""Finding the speech in a recording."""

from dataclasses import dataclass

import numpy as np

from media.audio import Samples, silence
from media.vad import STEP_MS, STEP_SAMPLES, Vad, VadModel

_QUIETEST_PEAK = 0.002  # a few steps of mu-law
_LEAST_CHANCE = 0.15  # low, since the recogniser is the better judge of what is left
_MARGIN_STEPS = 8  # the detector is late for a weak first sound and early for a last one
_PADDING_STEPS = 4
_LONGEST_MS = 20_000
_LONGEST_RECORDING_MS = 120_000


@dataclass(frozen=True, slots=True)
class Voiced:
    samples: Samples  # without the silence around the speech, and with long pauses shortened
    seconds: float  # of speech itself
    chance: float  # that it is speech, by the detector's surest steps
    starts_ms: tuple[int, ...]  # where in the recording each STEP_MS of `samples` began


def find_voice(samples: Samples, detector: VadModel) -> Voiced | None:
    """The speech in `samples`, or None if there is none or too much to be one utterance."""
    if len(samples) > _LONGEST_RECORDING_MS // STEP_MS * STEP_SAMPLES or not len(samples):
        return None
    samples = np.nan_to_num(samples, posinf=0, neginf=0)
    samples = samples - samples.mean()
    if (peak := np.abs(samples).max()) < _QUIETEST_PEAK:
        return None
    padding = silence(_PADDING_STEPS * STEP_MS)
    line = np.concatenate([padding, samples * (0.5 / peak), padding])
    steps = line[: len(line) // STEP_SAMPLES * STEP_SAMPLES].reshape(-1, STEP_SAMPLES)
    vad = Vad(detector)
    chances = np.array([vad.chance_of_speech(step) for step in steps])
    if chances.max() < _LEAST_CHANCE:
        return None
    spoken = chances >= min(0.4, chances.max() / 2)
    reach = np.convolve(spoken, np.ones(2 * _MARGIN_STEPS + 1))[_MARGIN_STEPS:-_MARGIN_STEPS]
    kept = steps[reach > 0]
    if len(kept) * STEP_MS > _LONGEST_MS:
        return None
    return Voiced(
        kept.ravel().astype(np.float32),
        seconds=float(spoken.sum()) * STEP_MS / 1000,
        chance=float(np.sort(chances)[-4:].mean()),
        starts_ms=tuple((int(n) - _PADDING_STEPS) * STEP_MS for n in np.flatnonzero(reach > 0)),
    )
