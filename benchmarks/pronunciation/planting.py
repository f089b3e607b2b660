"""Synthetic voices saying Spanish words, with English speakers' faults at known places."""

import hashlib
import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from media.audio import Samples, from_mulaw, to_mulaw
from media.models import ModelStore
from media.pronunciation.phones import VOWELS, Phoneme, PhonemicWord
from media.speech.synthesis import Synthesiser
from media.speech.voices import find_voice

# How eSpeak, on whose phonemes the voices were trained, writes these sounds in Spanish.
_SOFT = {"b": "β", "ɡ": "ɣ"}
_BY_LETTERS = {("j", "ll"): "ʝ", ("j", "y"): "ʝ", ("h", "j"): "x", ("h", "g"): "x"}
# The nearest that an English Piper voice can say.
_IN_ENGLISH = {"a": "ɑː", "e": "ɛ", "i": "iː", "o": "ɔː", "u": "uː", "ɲ": "nj", "r": "ɹ"}


def places(word: PhonemicWord, fault: str) -> list[int]:
    """The sounds at which the fault can be made."""
    if fault != "stress":
        return [n for n, sound in enumerate(word.sounds) if sound.fault == fault]
    vowels = [n for n, sound in enumerate(word.sounds) if sound.phone in VOWELS]
    return [n for n in vowels if word.sounds[n].stressed and len(vowels) > 1]


def plant(
    word: PhonemicWord, faults: Collection[tuple[int, str]], chance: random.Random
) -> PhonemicWord:
    """The word as it is said with each (place, fault)."""
    sounds = list(word.sounds)
    for place in (place for place, fault in faults if fault == "stress"):
        others = [n for n, sound in enumerate(sounds) if sound.phone in VOWELS and n != place]
        moved = chance.choice(others)
        sounds[place] = replace(sounds[place], stressed=False)
        sounds[moved] = replace(sounds[moved], stressed=True)
    said: list[Phoneme] = []
    for place, sound in enumerate(sounds):
        if (place, sound.fault) in faults:
            said += [Phoneme(each, stressed=sound.stressed) for each in chance.choice(sound.faulty)]
        else:
            said.append(sound)
    return PhonemicWord(word.text, tuple(said))


def phonemes(words: Sequence[PhonemicWord], voice: str) -> str:
    """The words in the voice's own symbols."""
    written, before = "", ""
    for word in words:
        for sound in word.sounds:
            if voice.startswith("en_"):
                symbol = _IN_ENGLISH.get(sound.phone, sound.phone)
            elif sound.phone in _SOFT and before not in ("", "m", "n"):
                symbol = _SOFT[sound.phone]
            else:
                symbol = _BY_LETTERS.get((sound.phone, sound.letters), sound.phone)
            written += "ˈ" * sound.stressed + symbol
            before = sound.phone or before
        written += " "
    return written.strip() + "."


@dataclass(frozen=True)
class Studio:
    """Has voices say phonemes, and keeps the mu-law in `folder`."""

    models: ModelStore
    folder: Path
    synthesiser: Synthesiser

    def say(self, voice: str, ipa: str) -> Samples:
        path = self.folder / f"{voice}-{hashlib.sha256(ipa.encode()).hexdigest()[:16]}.ulaw"
        if not path.is_file():
            speech = self.synthesiser.render_phonemes(find_voice(self.models, voice, "es"), ipa)
            self.folder.mkdir(parents=True, exist_ok=True)
            path.write_bytes(to_mulaw(speech))
        return from_mulaw(path.read_bytes())
