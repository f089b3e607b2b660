"""The utterances that the networks are fitted on, each with the phones that were said."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.common.recordings import recordings_in
from benchmarks.pronunciation.line import babble, by_telephone, noisy, warped
from benchmarks.pronunciation.people import fold_of, natives_in, rated_in
from benchmarks.pronunciation.planting import Studio
from benchmarks.pronunciation.scripts import scripts_to_fit
from media.audio import RATE, Samples, read_audio, resample
from media.pronunciation.lexicon import phones_of, words_of
from media.pronunciation.phones import VOWELS

_WELL_SAID = 7.5  # of the experts' 10
_NOISES = re.compile("city|train|wind|rain|helicopter")


@dataclass(frozen=True, slots=True)
class Utterance:
    samples: Samples
    phones: tuple[tuple[str, bool], ...]  # each with whether it is stressed
    marks_stress: bool
    fold: int | None  # None for a synthetic voice, which every network hears


def corpus(folder: Path, studio: Studio) -> Iterator[Utterance]:
    """People and synthetic voices, as they are and as another voice and line would change them."""
    chance = np.random.default_rng(0)
    everyone, natives = recordings_in(folder), natives_in(folder)
    noises = [read_audio(r.path) for r in everyone if _NOISES.match(r.path.name)]
    noises += [babble([each.speech() for each in natives[::20]], chance)] * 3

    def changed(samples: Samples) -> Samples:
        samples = resample(samples, round(RATE * chance.uniform(0.88, 1.14)))
        if chance.random() < 0.5:
            samples = warped(samples, *chance.uniform(0.7, 1.4, 2))
        if chance.random() < 0.7:
            noise = noises[chance.integers(len(noises))]
            samples = noisy(samples, noise, chance.uniform(10, 28), chance)
        return by_telephone(samples)

    for n, native in enumerate(natives):
        samples, phones = read_audio(native.path), _usual(native.text, "es")
        for version in [samples, changed(samples)] if n % 2 else [samples]:
            yield Utterance(version, phones, True, fold_of(native.speaker))
    for n, word in enumerate(r for r in everyone if (r.language, r.kind) == ("en", "word")):
        samples = changed(read_audio(word.path)) if n % 2 else read_audio(word.path)
        yield Utterance(samples, _usual(word.text, "en"), False, None)
    for rated in rated_in(folder):
        if rated.accuracy >= _WELL_SAID:
            phones = _usual(rated.text, "en")
            yield Utterance(read_audio(rated.path), phones, False, fold_of(rated.speaker))
    for n, script in enumerate(scripts_to_fit()):
        samples = studio.say(script.voice, script.ipa)
        versions = [samples, changed(samples)]
        for version in [versions[n % 2]] if script.voice.startswith("en_") else versions:
            yield Utterance(version, _as_written(script.ipa), True, None)


def _usual(text: str, language: str) -> tuple[tuple[str, bool], ...]:
    sounds = (sound for word in words_of(text, language) for sound in word.sounds)
    return tuple((sound.phone, sound.stressed) for sound in sounds if sound.phone)


def _as_written(ipa: str) -> tuple[tuple[str, bool], ...]:
    return tuple(
        (phone, n == 0 and part.startswith("ˈ") and phone in VOWELS)
        for part in re.split("(?=ˈ)| ", ipa)
        for n, phone in enumerate(phones_of(part))
    )
