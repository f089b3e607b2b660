"""Kokoro-82M, with control over the timing of each phoneme.

Given a word alone, the model pads it with sounds of its own: "uno" becomes "duna" and "tres"
"dresel". So short text is said as the opening of a longer utterance, which is then cut off.
"""

import contextlib
import mmap
import re
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np
import onnxruntime

from media.audio import Samples
from media.speech.finish import narrow
from media.speech.scratch import scratch_file

_RATE = 24000
_SAMPLES_PER_FRAME = 600
_STYLE_SIZE = 256
# People slow down on their vowels; a stretched tap or stop turns into another sound.
_VOWELS = "ˈˌaeiouæɐɑɔəɚɛɜɪʊʌAIOWY"  # the model sounds much of a vowel under its stress mark
_VOWEL_SPEED, _SLOW_VOWEL_SPEED, _SLOW_CONSONANT_SPEED = 0.88, 0.58, 0.8
_OPENING_SPEED = 0.85  # an utterance's first word is hurried, and a word to learn must not be
_TREBLE = 0.5  # Kokoro's consonants are dull within the telephone's band
_SHORT_PHONEMES = 22
# It begins with the silent closure of a "t", which is where the cut falls.
_CARRIER = " tˈoðo kˈeða klˈaɾo."
# Kokoro was trained with one symbol for each of these pairs.
_PAIRS = {"aɪ": "I", "aʊ": "W", "eɪ": "A", "oʊ": "O", "ɔɪ": "Y", "tʃ": "ʧ", "dʒ": "ʤ"}
_PAIR = re.compile("|".join(_PAIRS))

# Protobuf, edited in place because parsing the model would take twice its size in memory.
_SPEED_INPUT = b"\n\x05speed\x12\n\n\x08\x08\x01\x12\x04\n\x02"  # float, of one dimension, of...
_LENGTH_ONE, _ANY_LENGTH = b"\x08\x01", b"\x12\x00"
_FRAMES_OUTPUT = b":\x1ab\x18\n\x16/encoder/Clip_output_0"  # graph { output { name } }, merged in


@contextlib.contextmanager
def timed_copy(model: Path) -> Iterator[Path]:
    """A temporary copy of the model that takes each phoneme's speed and gives its duration."""
    with scratch_file() as (copy, path):
        with model.open("rb") as original:
            shutil.copyfileobj(original, copy)
        copy.write(_FRAMES_OUTPUT)
        copy.flush()
        with mmap.mmap(copy.fileno(), 0) as content:
            if (start := content.rfind(_SPEED_INPUT + _LENGTH_ONE)) < 0:
                raise ValueError(f"{model} is not Kokoro-82M v1.0; delete it and start again")
        copy.seek(start + len(_SPEED_INPUT))
        copy.write(_ANY_LENGTH)
        copy.flush()
        copy.seek(0)
        yield path


def speak(
    session: onnxruntime.InferenceSession,
    vocabulary: Mapping[str, int],
    style: Path,
    phonemes: str,
    slow: bool,
) -> Samples:
    """Synthesise raw 8 kHz audio from phonemes, which must end in a punctuation mark."""
    phonemes = _PAIR.sub(lambda pair: _PAIRS[pair[0]], phonemes)
    phonemes = "".join(phoneme for phoneme in phonemes if phoneme in vocabulary)
    is_short = len(phonemes) <= _SHORT_PHONEMES
    ids = [vocabulary[phoneme] for phoneme in phonemes + (_CARRIER if is_short else "")]
    vowel, consonant = (_SLOW_VOWEL_SPEED, _SLOW_CONSONANT_SPEED) if slow else (_VOWEL_SPEED, 1)
    vowel *= _OPENING_SPEED if is_short else 1
    # Pauses are left alone, since the model fills a stretched silence with a vowel.
    speeds = np.ones(len(ids) + 2, np.float32)
    speeds[1 : len(phonemes)] = [vowel if p in _VOWELS else consonant for p in phonemes[:-1]]
    speeds[0] = _OPENING_SPEED if is_short else 1  # a first consonant begins under this token
    styles = np.fromfile(style, np.float32).reshape(-1, 1, _STYLE_SIZE)  # by utterance length
    sound, frames = session.run(
        None,
        {
            "input_ids": np.array([[0, *ids, 0]], np.int64),
            "style": styles[len(ids) - 1],
            "speed": speeds,
        },
    )
    end = int(frames.ravel()[: 1 + len(phonemes)].sum()) * _SAMPLES_PER_FRAME if is_short else None
    speech = narrow(sound.ravel()[:end], _RATE)
    return np.asarray(speech[1:] - _TREBLE * speech[:-1], np.float32)
