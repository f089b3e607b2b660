"""Makes voiceprints with Resemblyzer's speaker encoder, which is an optional extra."""

import importlib.util
from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from media.audio import RATE, Samples, level_db

MODEL = "resemblyzer"  # a print made by another model could not be compared

_WINDOW, _HOP = 200, 80  # its 25 and 10 ms, so the bins fall where they would at 16 kHz
_MELS, _WIDTH, _LAYERS = 40, 256, 3
_PART_FRAMES = 160  # the length that it was trained on
_LEVEL_DB = -30
_FRAME = 256
_SPEECH_WITHIN_DB = 28


def is_installed() -> bool:
    return importlib.util.find_spec("resemblyzer") is not None


class SpeakerEncoder:
    """Runs Resemblyzer's weights directly, since importing it would load librosa and numba."""

    def __init__(self) -> None:
        import torch

        spec = importlib.util.find_spec("resemblyzer")
        assert spec and spec.origin
        saved = torch.load(Path(spec.origin).with_name("pretrained.pt"), "cpu", weights_only=True)
        self._lstm = torch.nn.LSTM(_MELS, _WIDTH, _LAYERS, batch_first=True)
        self._linear = torch.nn.Linear(_WIDTH, _WIDTH)
        layers = torch.nn.ModuleDict({"lstm": self._lstm, "linear": self._linear})
        layers.load_state_dict({name: saved["model_state"][name] for name in layers.state_dict()})
        torch.set_num_threads(1)

    def embed(self, speech: Samples) -> Samples:
        """The voiceprint, as a unit vector. The dot product of two says how alike they are."""
        import torch

        mel = _mel(speech * 10 ** ((_LEVEL_DB - level_db(speech)) / 20))
        length = min(len(mel), _PART_FRAMES)
        starts = np.linspace(0, len(mel) - length, 1 + 2 * (len(mel) - length) // length + 1)
        parts = np.stack([mel[start : start + length] for start in np.unique(starts.astype(int))])
        with torch.inference_mode():
            _, (hidden, _) = self._lstm(torch.from_numpy(parts))
            vectors = torch.nn.functional.normalize(torch.relu(self._linear(hidden[-1])))
            return np.asarray(torch.nn.functional.normalize(vectors.mean(0), dim=0), np.float32)


def speech_in(samples: Samples) -> Samples:
    """The samples without their pauses. Every length of speech is measured on this."""
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    if not len(frames):
        return samples[:0]
    levels = np.array([level_db(frame) for frame in frames])
    loud = levels > np.percentile(levels, 95) - _SPEECH_WITHIN_DB
    return np.asarray(frames[np.convolve(loud, np.ones(3))[1:-1] > 0].ravel(), np.float32)


def seconds_of(speech: Samples) -> float:
    return len(speech) / RATE


def _mel(samples: Samples) -> Samples:
    frames = sliding_window_view(np.pad(samples, _WINDOW // 2), _WINDOW)[::_HOP]
    # At 16 kHz a window would hold twice the samples.
    power = np.abs(2 * np.fft.rfft(frames * np.hanning(_WINDOW + 1)[:-1])) ** 2
    return np.asarray(power @ _filters().T, np.float32)


@cache
def _filters() -> Samples:
    """Slaney's mel filters up to 8 kHz, of which the telephone fills only the lower ones."""
    mels = np.linspace(0, 15 + 27 * np.log(8) / np.log(6.4), _MELS + 2)
    edges = np.where(mels < 15, 200 / 3 * mels, 1000 * 6.4 ** ((mels - 15) / 27))
    bins = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    triangles = sliding_window_view(edges, 3)
    filters = [np.interp(bins, each, (0, 2 / (each[2] - each[0]), 0)) for each in triangles]
    return np.asarray(filters, np.float32)
