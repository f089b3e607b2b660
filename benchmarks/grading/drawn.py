"""What the recogniser is fitted on, drawn from folders of recordings and from synthetic voices."""

import random
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.common.recordings import Recording, recordings_in
from benchmarks.grading.clips import Clip
from benchmarks.grading.rivals import Lexicon
from benchmarks.grading.trials import Trial, listed_trials
from benchmarks.pronunciation.people import rated_in
from curriculum.grading import answer_forms
from curriculum.library import load_courses
from media.hearing.phonemes import phonemes
from media.hearing.sounds import words

_VOICES = ("en_US-john-medium", "en_US-ljspeech-medium")
_SCRIPTS_A_VOICE, _ITEMS_A_VOICE, _FAULTS_A_VOICE = 100, 50, 18
_SMALL_WORDS = ("el", "la", "los", "las", "un", "una", "de", "en", "no", "mi", "es", "por")
_WELL_SAID, _LEARNERS_SENTENCES = 7, 800  # the experts' least mark out of 10, and how many are used
_WORDS, _SENTENCES, _TRANSLATIONS = 240, 50, 60  # in each language
# Spanish is scarce, so the network hears these two of the first folder's speakers from the start.
_NEVER_HELD_BACK = ("ll-adrianabdulbaha", "ll-rodelar")
_SHORT_ANSWERS = ("sí", "no", "dos", "gracias", "hola", "tres", "ocho", "uno", "adiós", "agua")


@dataclass(frozen=True, slots=True)
class Script:
    """A clip and its text, for the phone network to learn from."""

    clip: Clip
    text: str
    language: str
    held_back: bool  # until the checks have been fitted on it


def scripts(folder: Path, more: Path) -> list[Script]:
    """The words and phrases of both folders, and sentences that learners in `more` said well."""
    draw, own = random.Random(0), recordings_in(folder)
    found = [
        Script(_clip(each, "anywhere", take), each.text, each.language, _is_held_back(each))
        for each in own
        if each.kind in ("word", "phrase") and each.language in ("es", "en")
        for take in range(1 + (each.language == "es"))
    ]
    tried = {each.path.name for each in own if each.kind == "learner"}
    good = [r.path for r in rated_in(more) if min(r.accuracy, *r.words) >= _WELL_SAID]
    chosen = set(draw.sample(good, min(_LEARNERS_SENTENCES, len(good))))
    for each in recordings_in(more):
        if each.kind != "learner" or (each.path in chosen and each.path.name not in tried):
            change = "anywhere" * (draw.random() < (0.4 if each.kind == "learner" else 0.8))
            found.append(Script(_clip(each, change), each.text, each.language, _is_spare(each)))
    return found + _accent_scripts(own, draw)


def _accent_scripts(recordings: Sequence[Recording], draw: random.Random) -> list[Script]:
    """English voices that say Spanish words from outside the course with English sounds."""
    taught = {word for item in load_courses()["es"].items.values() for word in words(item.text)}
    # The other sources write without accents, which a synthetic voice would stress wrongly.
    written = {each.text.lower() for each in recordings if each.speaker.startswith("ll-")}
    found = []
    for voice in _VOICES:
        for word in draw.sample(sorted(written - taught), _SCRIPTS_A_VOICE):
            text = f"{draw.choice(_SMALL_WORDS)} {word}" if draw.random() < 0.6 else word
            clip = Clip(text, voice, draw.choice(["", "anywhere"]), "es")
            found.append(Script(clip, text, "es", held_back=True))
    return found


def fitting_trials(folder: Path, more: Path) -> list[Trial]:
    """Trials on the recordings that are held back, and on synthetic voices and noises."""
    draw, own, others = random.Random(0), recordings_in(folder), recordings_in(more)
    lexicons = {code: lexicon_of(code, own + others) for code in ("es", "en")}
    held_back = [*filter(_is_held_back, own), *filter(_is_spare, others)]
    trials = [*_synthetic_trials(lexicons, draw), *_noise_trials(own, draw)]
    for code, lexicon in lexicons.items():
        lone = [each for each in held_back if (each.language, each.kind) == (code, "word")]
        for each in draw.sample(lone, min(_WORDS, len(lone))):
            trials += _word_trials(each, lexicon, draw)
    english = [trial for trial in listed_trials(folder) if trial.kind == "english"]
    trials += draw.sample(english, _TRANSLATIONS)
    trials += [
        replace(each, kind="spanish", expected=each.meaning, language="en", meaning=each.expected)
        for each in trials[::3]
        if each.kind == "same" and each.meaning and not each.clip.read_as
    ]
    # Nothing obliges a teacher to list the meaning that a learner will say.
    trials += [replace(each, meaning="") for each in trials if each.kind in ("english", "spanish")]
    return trials + sentence_trials(folder, _SENTENCES, "anywhere")


def sentence_trials(folder: Path, count: int, change: str = "") -> list[Trial]:
    """`count` sentences in each language: as they are, against faulty wordings, and broken off.

    The Spanish ones are a single speaker's, and have the `change`. The English ones are learners'.
    """
    draw, recordings = random.Random(0), recordings_in(folder)
    good = {each.path for each in rated_in(folder) if each.accuracy > _WELL_SAID}
    spoken = [r for r in recordings if 3 <= len(words(r.text)) <= 7]
    trials = []
    for code, some in (
        ("es", [each for each in spoken if (each.language, each.kind) == ("es", "phrase")]),
        ("en", [each for each in spoken if each.path in good]),
    ):
        lexicon = lexicon_of(code, recordings)
        for place, each in enumerate(draw.sample(some, min(count, len(some)))):
            clip = _clip(each, change * (code == "es"))
            same = Trial("sentences", "same", clip, each.text.lower(), code)
            other = replace(same, kind="near", expected=lexicon.with_another_word(each.text, draw))
            trials += [same, other, *lexicon.slip_trials(same, 2, draw)]
            if place % 3 == 0:
                trials.append(replace(same, kind="cut", clip=_clip(each, "late")))
    return trials


def lexicon_of(language: str, recordings: Sequence[Recording]) -> Lexicon:
    return Lexicon(language, (each.text for each in recordings if each.language == language))


def _word_trials(recording: Recording, lexicon: Lexicon, draw: random.Random) -> Iterator[Trial]:
    text, language = recording.text.lower(), recording.language
    clip = _clip(recording, "anywhere" * (draw.random() < 0.75))
    same = Trial("words", "same", clip, text, language)
    yield replace(same, meaning=_meaning(text) if language == "es" else "")
    yield from (replace(same, kind="near", expected=t) for t in lexicon.sound_alikes(text, 2))
    if draw.random() < 0.4 and (other := draw.choice(lexicon.words)) != text:
        yield replace(same, kind="other", expected=other)
    if draw.random() < 0.3:
        yield from lexicon.slip_trials(same, 1, draw)
    if len(phonemes(text, language)) > 6 and draw.random() < 0.25:
        yield replace(same, kind="cut", clip=_clip(recording, "half"))


def _synthetic_trials(lexicons: dict[str, Lexicon], draw: random.Random) -> Iterator[Trial]:
    """English voices that say Spanish with English sounds, and that really make mistakes.

    No recorded person says a faulty wording, which is the kind that Whisper corrects.
    """
    items = list(load_courses()["es"].items.values())
    sentences = sorted({item.meaning for item in items if len(words(item.meaning)) >= 3})
    for voice in _VOICES:
        for place, item in enumerate(draw.sample(items, _ITEMS_A_VOICE)):
            clip = Clip(item.text, voice, draw.choice(["", "anywhere"]), "es")
            meaning = item.meaning if item.meaning != item.text else ""
            yield (same := Trial("accent", "same", clip, item.text, "es", meaning))
            if len(words(item.text)) == 1:
                (alike,) = lexicons["es"].sound_alikes(item.text, 1)
                yield replace(same, kind="near", expected=alike, meaning="")
            else:
                for slip in lexicons["es"].faulty(item.text, 1, draw):
                    yield replace(same, kind="slip", clip=replace(clip, source=slip), said=slip)
            if meaning and place % 4 == 0:
                yield replace(same, kind="english", clip=Clip(meaning, voice, clip.change, "en"))
        for text in draw.sample(sentences, _FAULTS_A_VOICE):
            for slip in lexicons["en"].faulty(text, 1, draw):
                clip = Clip(slip, voice, "anywhere", "en")
                yield Trial("spoken faults", "slip", clip, text, "en", said=slip)


def _noise_trials(recordings: Sequence[Recording], draw: random.Random) -> Iterator[Trial]:
    for noise in (each for each in recordings if each.language == "zxx"):
        for second in range(3):
            for answer in draw.sample(_SHORT_ANSWERS, 2):
                yield Trial("noises", "noise", _clip(noise, f"part {second}"), answer)


def _meaning(word: str) -> str:
    """What the Spanish course says that a word means, if it has the word."""
    for item in load_courses()["es"].items.values():
        if word in answer_forms(item.text.lower(), "es") and item.meaning != word:
            return answer_forms(item.meaning, "en")[-1]
    return ""


def _is_held_back(recording: Recording) -> bool:
    return recording.speaker not in _NEVER_HELD_BACK


def _is_spare(recording: Recording) -> bool:
    """Whether it is among a third of the further English words, which add variety to the trials."""
    is_varied = recording.speaker == "gcompris-en"
    return is_varied and zlib.crc32(recording.text.encode()) % 3 == 0


def _clip(recording: Recording, change: str = "", take: int = 0) -> Clip:
    return Clip(str(recording.path), recording.speaker or recording.path.name, change, take=take)
