"""The recorded people who play the learner, the bystander and the television."""

import io
import random
import zlib
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.common.recordings import FRAME, Recording, recordings_in
from benchmarks.common.rooms import at_level
from curriculum.language import plain
from media.audio import RATE, Samples, level_db, silence

LEARNER_DB = -24.0

_LESSON_WORDS = 6
_SENTENCE_WORDS = range(4, 9)
_SHORT_WORDS = ("tres", "dos", "seis", "diez", "mil", "mes", "pan", "sol", "sal", "luz", "pez")
_PROGRAMME_CLIPS = 40


@dataclass(frozen=True, slots=True)
class Cast:
    lessons: list[list[Recording]]  # of words, each by one speaker
    short_words: list[Recording]
    sentences: list[Recording]
    talk: list[Recording]


def cast(folder: Path, seed: int, *, tuning: bool) -> Cast:
    """Speakers fall by their names into two halves: one to choose thresholds, one to report on.

    One person recorded all the Spanish sentences, so those are halved by their texts.
    """
    clips = recordings_in(folder)
    random.Random(seed).shuffle(clips)

    def in_half(name: str) -> bool:
        return bool(zlib.crc32(name.encode()) % 2) == tuning

    spanish = [clip for clip in clips if clip.language == "es" and clip.kind != "noise"]
    words = [clip for clip in spanish if clip.kind == "word" and in_half(clip.speaker)]
    by_speaker: dict[str, dict[str, Recording]] = defaultdict(dict)
    for clip in words:
        by_speaker[clip.speaker][plain(clip.text)] = clip
    lessons = [[*own.values()][:_LESSON_WORDS] for own in by_speaker.values()]
    sentences = [c for c in spanish if len(c.text.split()) in _SENTENCE_WORDS and in_half(c.text)]
    english = [clip for clip in clips if clip.kind == "learner" and in_half(clip.speaker)]
    return Cast(
        [lesson for lesson in lessons if len(lesson) == _LESSON_WORDS],
        [clip for clip in spanish if plain(clip.text) in _SHORT_WORDS],
        sentences,
        english + sentences,
    )


def programme(talk: list[Recording], db: float, chance: random.Random) -> Samples:
    """Sentences by one person after another, with short pauses, over a line's hiss."""
    parts = []
    for clip in chance.sample(talk, _PROGRAMME_CLIPS):
        parts += [at_level(clip.speech(), db + chance.uniform(-2, 2))]
        parts += [silence(chance.randrange(100, 900))]
    whole = np.concatenate(parts)
    return whole + np.random.default_rng(0).normal(0, 5e-4, len(whole)).astype(np.float32)


def at_speakers_level(lesson: list[Recording], db: float) -> dict[str, Samples]:
    """Each word by its text. They are scaled together, so some stay softer than others."""
    speech = {plain(clip.text): clip.speech() for clip in lesson}
    gain = 10 ** ((db - np.median([level_db(each) for each in speech.values()])) / 20)
    return {text: (each * gain).astype(np.float32) for text, each in speech.items()}


def over_gsm(speech: Samples) -> Samples:
    file = io.BytesIO()
    soundfile.write(file, speech, RATE, subtype="GSM610", format="WAV")
    file.seek(0)
    return np.asarray(soundfile.read(file, dtype="float32")[0][: len(speech)], np.float32)


def split(speech: Samples, share: float) -> tuple[Samples, Samples]:
    """In two, at the quietest moment within a tenth of its length from that share of it."""
    frames = speech.reshape(-1, FRAME)
    near = range(int(len(frames) * (share - 0.1)), int(len(frames) * (share + 0.1)) + 1)
    cut = min(near, key=lambda index: level_db(frames[index]))
    return frames[:cut].ravel(), frames[cut:].ravel()
