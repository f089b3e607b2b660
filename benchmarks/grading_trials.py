"""Grading trials: those of trials.csv, and harder ones drawn from the rest of a speech folder."""

import csv
import random
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from media.audio import RATE, Samples, from_mulaw, read_audio, to_mulaw
from media.hearing.listener import Expectation
from media.hearing.sounds import likeness, slips, sound, words

LISTED = "trials.csv"

_NUMBERS = {
    "es": "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce "
    "quince dieciséis diecisiete dieciocho diecinueve veinte",
    "en": "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty",
}
_SHORT_ANSWERS = ("sí", "no", "dos", "gracias", "hola", "tres", "ocho", "uno", "adiós", "agua")


@dataclass(frozen=True, slots=True)
class Clip:
    file: str
    speaker: str
    change: str = ""  # "café", "half", or "part N" for the Nth second of it

    def samples(self, folder: Path) -> Samples:
        samples = read_audio(folder / self.file)
        if self.change == "café":
            return _in_a_cafe(samples, folder, zlib.crc32(self.file.encode()))
        if self.change == "half":
            energy = np.cumsum(np.abs(samples))
            return samples[: np.searchsorted(energy, energy[-1] / 2)]
        if self.change:
            start = int(self.change.removeprefix("part ")) * RATE
            return samples[start : start + RATE]
        return samples


@dataclass(frozen=True, slots=True)
class Trial:
    group: str
    kind: str  # only "same" deserves a pass
    clip: Clip
    expected: str
    language: str = "es"
    meaning: str = ""

    def expectation(self) -> Expectation:
        other = "es" if self.language == "en" else "en"
        meanings = (self.meaning,) if self.meaning else ()
        return Expectation(self.language, other, (self.expected,), meanings)


def listed_trials(folder: Path) -> list[Trial]:
    return [
        Trial(LISTED, row["kind"], _clip(row), row["expected"], row["language"], row["meaning"])
        for row in _rows(folder / LISTED)
    ]


def further_trials(folder: Path) -> list[Trial]:
    """More words, numbers, phrases, languages and noises, the same on every run."""
    manifest, listed, draw = _rows(folder / "manifest.csv"), listed_trials(folder), random.Random(0)
    speech = [row for row in manifest if row["kind"] in ("word", "phrase")]
    texts = {
        language: sorted(
            {row["text"].lower() for row in speech if row["language"] == language}
            | set(_NUMBERS.get(language, "").split())
        )
        for language in {row["language"] for row in speech}
    }
    used = {trial.clip.file for trial in listed}
    trials: list[Trial] = []
    for row in speech:
        clip, text, language = _clip(row), row["text"], row["language"]
        if language == "es":
            trials += _number_trials(clip, text)
            if clip.file in used:
                continue
        group = f"{language} words" if language != "es" or row["kind"] == "word" else "es phrases"
        if group == "es words" and draw.random() < 0.4:
            group, clip = "café", replace(clip, change="café")
        others = _by_likeness(text, language, texts[language])
        trials += [
            Trial(group, "same", clip, text, language),
            Trial(group, "near", clip, others[0], language),
            Trial(group, "other", clip, draw.choice(others[3:]), language),
        ]
        if (wrong := slips(text, language)) and (group == "es phrases" or draw.random() < 0.3):
            slip = draw.choice(wrong)
            if sound(slip, language) != sound(text, language):
                trials.append(Trial(group, "slip", clip, slip, language))
        if group == "es phrases" or (group == "es words" and len(text) > 7):
            trials.append(Trial(group, "half", replace(clip, change="half"), text))
    for trial in listed:
        if trial.kind == "english" and draw.random() < 0.5:
            trials.append(replace(trial, group="café", clip=replace(trial.clip, change="café")))
    # Nothing obliges a teacher to list the meaning that a learner will say.
    trials += [
        replace(trial, group="no meaning", meaning="")
        for trial in listed + trials
        if trial.kind in ("english", "spanish")
    ]
    return [*trials, *_learner_trials(folder, draw), *_noise_trials(manifest, draw)]


def _number_trials(clip: Clip, text: str) -> Iterator[Trial]:
    english = dict(zip(_NUMBERS["es"].split(), _NUMBERS["en"].split(), strict=True))
    for number in english:
        if sound(number, "es") == sound(text, "es"):
            yield Trial("numbers", "same", clip, number, "es", english[number])
            for other in _by_likeness(number, "es", list(english))[:3]:
                yield Trial("numbers", "near", clip, other, "es", english[other])
            yield Trial("en words", "spanish", clip, english[number], "en", number)


def _learner_trials(folder: Path, draw: random.Random) -> Iterator[Trial]:
    """Short English sentences in a foreign accent, which the corpus's experts scored 7 or more."""
    rows = [
        row
        for row in _rows(folder / "pronunciation.csv")
        if float(row["accuracy"]) >= 7 and len(words(row["expected"])) <= 5
    ]
    for row in rows:
        others = _by_likeness(row["expected"], "en", [each["expected"] for each in rows])
        yield Trial("en learners", "same", _clip(row), row["expected"], "en")
        yield Trial("en learners", "other", _clip(row), draw.choice(others), "en")


def _noise_trials(manifest: list[dict[str, str]], draw: random.Random) -> Iterator[Trial]:
    for row in manifest:
        for second in range(4) if row["language"] == "zxx" else ():
            clip = replace(_clip(row), change=f"part {second}")
            for answer in draw.sample(_SHORT_ANSWERS, 3):
                yield Trial("noises", "noise", clip, answer)


def _by_likeness(text: str, language: str, texts: list[str]) -> list[str]:
    key = sound(text, language)
    others = [each for each in texts if sound(each, language) != key]
    return sorted(others, key=lambda each: -likeness(key, sound(each, language)))


def _in_a_cafe(speech: Samples, folder: Path, seed: int) -> Samples:
    """With a café 10 to 20 dB below it, up to 20 dB quieter, and framed as a call frames it."""
    draw = random.Random(seed)
    (file,) = (
        row["file"] for row in _rows(folder / "manifest.csv") if row["text"] == "[coffee shop]"
    )
    cafe = read_audio(folder / file)
    line = np.pad(speech, (RATE * 3 // 10, RATE // 10))
    cafe = np.resize(np.roll(cafe, draw.randrange(len(cafe))), len(line))
    loud = speech[np.abs(speech) > 0.02 * np.abs(speech).max()]
    line = line + cafe * (loud.std() / cafe.std() * 10 ** (draw.uniform(-20, -10) / 20))
    return from_mulaw(to_mulaw(line * 10 ** (draw.uniform(-20, 0) / 20)))


def _clip(row: dict[str, str]) -> Clip:
    return Clip(row["file"], row["speaker"] or row["file"])


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
