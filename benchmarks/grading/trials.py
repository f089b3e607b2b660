"""Grading trials: those of trials.csv, and harder ones drawn from the rest of a speech folder."""

import random
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from benchmarks.common.recordings import Recording, recordings_in
from benchmarks.grading.clips import Clip, rows
from curriculum.course import Item
from curriculum.library import load_courses
from media.hearing.recogniser import Expectation
from media.hearing.sounds import likeness, slips, sound, words

LISTED = "trials.csv"
ACCENT, SPELLING = "accent", "spelling"
FITTED_VOICES = ("en_US-john-medium", "en_US-ljspeech-medium")
OTHER_VOICES = ("en_GB-cori-high", "af_heart", "am_michael", "bm_george")

_NUMBERS = {
    "es": "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce "
    "quince dieciséis diecisiete dieciocho diecinueve veinte",
    "en": "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty",
}
_SHORT_ANSWERS = ("sí", "no", "dos", "gracias", "hola", "tres", "ocho", "uno", "adiós", "agua")
_SMALL_WORDS = "el la los las un una de en no mi es y a que tu por muy"
_ITEMS_READ = dict.fromkeys(FITTED_VOICES, 75) | {"en_GB-cori-high": 40}
_ITEMS_READ_BY_KOKORO = 8  # which is slow
WORDS_A_LINE = {"café": 200, "gsm": 100, "loss": 100}
_LESSONS_A_VOICE = 330
_FITTED_LINES = ("din", "din", "din", "gsm", "loss")

Member = TypeVar("Member")
Key = TypeVar("Key", bound=Hashable)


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


def grouped(members: Iterable[Member], key: Callable[[Member], Key]) -> dict[Key, list[Member]]:
    groups = defaultdict(list)
    for member in members:
        groups[key(member)].append(member)
    return dict(groups)


def listed_trials(folder: Path) -> list[Trial]:
    return [
        Trial(LISTED, row["kind"], _clip(row), row["expected"], row["language"], row["meaning"])
        for row in rows(folder / LISTED)
    ]


def further_trials(folder: Path) -> list[Trial]:
    """More words, numbers, phrases, languages and noises, the same on every run."""
    manifest, listed, draw = _manifest(folder), listed_trials(folder), random.Random(0)
    speech = {clip: each for clip, each in manifest.items() if each.kind in ("word", "phrase")}
    texts = {
        language: sorted(
            {each.text.lower() for each in speech.values() if each.language == language}
            | set(_NUMBERS.get(language, "").split())
        )
        for language in {each.language for each in speech.values()}
    }
    used = {trial.clip.source for trial in listed}
    trials: list[Trial] = []
    for clip, recording in speech.items():
        text, language = recording.text, recording.language
        if language == "es":
            trials += _number_trials(clip, text)
            if clip.source in used:
                continue
        is_phrase = language == "es" and recording.kind == "phrase"
        group = "es phrases" if is_phrase else f"{language} words"
        if group == "es words" and draw.random() < 0.4:
            group, clip = "far café", replace(clip, change="far café")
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
            trials.append(
                replace(trial, group="far café", clip=replace(trial.clip, change="far café"))
            )
    # Nothing obliges a teacher to list the meaning that a learner will say.
    trials += [
        replace(trial, group="no meaning", meaning="")
        for trial in listed + trials
        if trial.kind in ("english", "spanish")
    ]
    return [*trials, *_learner_trials(folder, draw), *_noise_trials(manifest, draw)]


def line_trials(folder: Path) -> list[Trial]:
    """The right answers of trials.csv over each bad line. Nothing is fitted on these."""
    same = [trial for trial in listed_trials(folder) if trial.kind == "same"]
    random.Random(0).shuffle(same)
    return [
        replace(trial, group=line, clip=replace(trial.clip, change=line))
        for line, count in WORDS_A_LINE.items()
        for trial in same[:count]
    ]


def accent_trials(voices: Iterable[str]) -> list[Trial]:
    """English synthetic voices on the Spanish course.

    In an accent a voice says the English sounds nearest to the Spanish ones. By spelling it reads
    the letters as if they were English, so that "siete" is "seat".
    """
    items, trials = _course_items(), []
    texts = [item.text for item in items]
    for voice in voices:
        draw = random.Random(voice)
        for place, item in enumerate(
            draw.sample(items, _ITEMS_READ.get(voice, _ITEMS_READ_BY_KOKORO))
        ):
            same = Trial(ACCENT, "same", Clip(item.text, voice, read_as="es"), item.text)
            same = replace(same, meaning=item.meaning if item.meaning != item.text else "")
            others = _by_likeness(item.text, "es", texts)
            trials += [same, Trial(ACCENT, "near", same.clip, others[0])]
            if place % 3 == 0:
                trials.append(Trial(ACCENT, "other", same.clip, draw.choice(others[3:])))
            if voice not in FITTED_VOICES:
                continue
            if place % 2:
                trials.append(replace(same, group=SPELLING, clip=replace(same.clip, read_as="en")))
            elif wrong := _audible_slips(item.text, "es"):
                clip = replace(same.clip, source=draw.choice(wrong))
                trials.append(replace(same, kind="slip", clip=clip))
            if same.meaning and place % 3:
                clip = Clip(same.meaning, voice, read_as="en")
                trials.append(replace(same, kind="english", clip=clip))
    return trials


def lessons(folder: Path) -> dict[Clip, str]:
    """Spanish to learn its sounds from: people, and English voices on words outside the course."""
    texts = {
        clip: each.text
        for clip, each in _manifest(folder).items()
        if each.language == "es" and each.kind != "noise"
    }
    taught = {word for item in _course_items() for word in words(item.text)}
    # The other sources write without accents, which a synthetic voice would stress wrongly.
    pool = sorted(
        {t.lower() for clip, t in texts.items() if clip.source.startswith("lingua")} - taught
    )
    draw = random.Random(0)
    for voice in FITTED_VOICES:
        for place in range(_LESSONS_A_VOICE):
            text = " ".join(draw.sample(pool, 1 + (draw.random() < 0.2)))
            if draw.random() < 0.45:
                text = f"{draw.choice(_SMALL_WORDS.split())} {text}"
            texts[Clip(text, voice, read_as="en" if place % 3 == 2 else "es")] = text
    draw = random.Random(0)
    return texts | {
        replace(clip, change=draw.choice(_FITTED_LINES)): text
        for clip, text in texts.items()
        if not clip.read_as or draw.random() < 0.3
    }


def _course_items() -> list[Item]:
    return list(load_courses()["es"].items.values())


def _audible_slips(text: str, language: str) -> list[str]:
    key = sound(text, language)
    return [each for each in slips(text, language) if sound(each, language) != key]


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
    fluent = [
        row
        for row in rows(folder / "pronunciation.csv")
        if float(row["accuracy"]) >= 7 and len(words(row["expected"])) <= 5
    ]
    for row in fluent:
        others = _by_likeness(row["expected"], "en", [each["expected"] for each in fluent])
        yield Trial("en learners", "same", _clip(row), row["expected"], "en")
        yield Trial("en learners", "other", _clip(row), draw.choice(others), "en")


def _noise_trials(manifest: dict[Clip, Recording], draw: random.Random) -> Iterator[Trial]:
    for whole, recording in manifest.items():
        for second in range(4) if recording.language == "zxx" else ():
            clip = replace(whole, change=f"part {second}")
            for answer in draw.sample(_SHORT_ANSWERS, 3):
                yield Trial("noises", "noise", clip, answer)


def _by_likeness(text: str, language: str, texts: list[str]) -> list[str]:
    key = sound(text, language)
    others = [each for each in texts if sound(each, language) != key]
    return sorted(others, key=lambda each: -likeness(key, sound(each, language)))


def _manifest(folder: Path) -> dict[Clip, Recording]:
    files = {each.path.relative_to(folder).as_posix(): each for each in recordings_in(folder)}
    return {Clip(file, each.speaker or file): each for file, each in files.items()}


def _clip(row: dict[str, str]) -> Clip:
    return Clip(row["file"], row["speaker"] or row["file"])
