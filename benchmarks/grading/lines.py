"""What a room, a microphone and a telephone line do to speech."""

import io
import random
import subprocess

import numpy as np
import soundfile
from numpy.typing import NDArray

from media.audio import RATE, Samples, resample

_FRAME = RATE // 50
_LOST_SHARE = 0.03


def mixed(speech: Samples, noise: Samples, snr_db: float) -> Samples:
    """The ratio is to the speech while it sounds, so silence around it does not soften the test."""
    loud = speech[np.abs(speech) > 0.02 * np.abs(speech).max()]
    return np.asarray(speech + noise * (loud.std() / noise.std() * 10 ** (-snr_db / 20)), "f4")


def in_a_room(speech: Samples, draw: random.Random) -> Samples:
    """With an echo that dies away in 0.2 to 0.7 s, and is up to 12 dB under the direct sound."""
    decay_s = draw.uniform(0.2, 0.7)
    times = np.arange(int(decay_s * RATE)) / RATE
    echo = np.random.default_rng(draw.getrandbits(32)).normal(size=len(times))
    echo *= 10 ** (-3 * times / decay_s) * (times > 0.003)
    echo *= 10 ** (-draw.uniform(0, 12) / 20) / np.linalg.norm(echo)
    echo[0] = 1
    size = 1 << (len(speech) + len(echo)).bit_length()
    heard = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(echo, size))
    return _as_loud_as(speech, heard[: len(speech) + len(echo) // 2])


def by_a_cheap_microphone(speech: Samples, draw: random.Random) -> Samples:
    """With an uneven response that loses the lowest and the highest tones, and some overload."""
    size = 1 << len(speech).bit_length()
    hertz = np.fft.rfftfreq(size, 1 / RATE) + 1
    bumps_db = np.interp(hertz, np.linspace(0, RATE / 2, 9), [draw.gauss(0, 4) for _ in range(9)])
    low, high = draw.uniform(100, 450), draw.uniform(2600, 3900)
    gain = 10 ** (bumps_db / 20) / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 10))
    heard = np.fft.irfft(np.fft.rfft(speech, size) * gain)[: len(speech)]
    return _as_loud_as(speech, np.tanh(draw.uniform(0.3, 3) * heard / np.abs(heard).max()))


def in_another_voice(speech: Samples, draw: random.Random) -> Samples:
    """Higher and faster, or lower and slower."""
    return resample(speech, 10 * round(RATE * draw.uniform(0.85, 1.15) / 10))


def through_gsm(speech: Samples, _: random.Random) -> Samples:
    coded = io.BytesIO()
    soundfile.write(coded, np.clip(speech, -1, 1), RATE, subtype="GSM610", format="WAV")
    coded.seek(0)
    return np.asarray(soundfile.read(coded, len(speech), dtype="float32")[0])


def through_amr(speech: Samples, _: random.Random) -> Samples:
    """At 7.4 kbit/s. Needs an ffmpeg that was built with libopencore-amrnb."""
    raw, amr = f"-f f32le -ar {RATE} -ac 1", "-f amr"
    data = speech.tobytes()
    for source, target in (raw, f"-b:a 7400 {amr}"), (amr, raw):
        command = f"ffmpeg -v error {source} -i - {target} -".split()
        data = subprocess.run(command, input=data, capture_output=True, check=True).stdout
    return np.frombuffer(data, np.float32)


def with_lost_frames(speech: Samples, draw: random.Random) -> Samples:
    kept = [draw.random() >= _LOST_SHARE for _ in range(0, len(speech), _FRAME)]
    return np.asarray(speech * np.repeat(kept, _FRAME)[: len(speech)], "f4")


def _as_loud_as(speech: Samples, changed: NDArray[np.floating]) -> Samples:
    return np.asarray(changed * (np.abs(speech).max() / np.abs(changed).max()), "f4")
