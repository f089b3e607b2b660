"""What reaches a caller's microphone beside their voice."""

from collections import deque

import numpy as np

from app.telephony.simulator.handset import FRAME_S, Room
from benchmarks.common.recordings import FRAME
from media.audio import Samples, level_db


def at_level(samples: Samples, db: float) -> Samples:
    return (samples * 10 ** ((db - level_db(samples)) / 20)).astype(np.float32)


def hiss() -> Room:
    """No real line is digitally silent."""
    return looped(np.random.default_rng(0).normal(0, 5e-4, 251 * FRAME).astype(np.float32))


def looped(samples: Samples) -> Room:
    frames = deque(samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME))

    def room(_: Samples) -> Samples:
        frames.rotate(-1)
        return frames[-1]

    return room


def echo(delay_ms: int, db: float) -> Room:
    """The tutor's own voice, so much later and quieter, over the line's hiss."""
    past = deque([np.zeros(FRAME, np.float32)] * round(delay_ms / 1000 / FRAME_S))
    line = hiss()

    def room(tutor: Samples) -> Samples:
        past.append(tutor)
        return past.popleft() * np.float32(10 ** (db / 20)) + line(tutor)

    return room
