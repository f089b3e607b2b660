"""Converts a text to its words and their phonemes."""

import functools
import re
import unicodedata

from media.languages import table
from media.pronunciation.letter_rules import sayings, sounds_by_rule
from media.pronunciation.phones import PHONES, Phoneme, PhonemicWord
from media.speech.voices import dialect_of

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
_NEAREST = {
    "a": "ɑ",
    "e": "ɛ",
    "o": "ɔɒɵ",
    "u": "yʉ",
    "ə": "ʌɐøœ",
    "ɪ": "ᵻɨ",
    "ɚ": "ɜ",
    "t": "ʔ",
    "b": "β",
    "ɡ": "gɣ",
    "ʃ": "ʒɕʂʐʑ",
    "h": "xçχʁ",
    "l": "ɫɭɬ",
    "j": "ʝʎ",
}
_PHONE_OF = {phone: phone for phone in PHONES} | {
    symbol: phone for phone, symbols in _NEAREST.items() for symbol in symbols
}
_SYMBOL = re.compile("|".join(sorted(_PHONE_OF, key=len, reverse=True)))


def words_of(text: str, language: str) -> list[PhonemicWord]:
    """The words that have a sound. Digits and punctuation are passed over."""
    spelt = _WORD.findall(unicodedata.normalize("NFC", text).replace("’", "'"))
    words = [PhonemicWord(each, _sounds(each.lower(), language)) for each in spelt]
    return [word for word in words if any(sound.phone for sound in word.sounds)]


def phones_of(ipa: str) -> list[str]:
    """Map IPA symbols to the nearest of the scorer's phones, dropping those that have none."""
    return [_PHONE_OF[symbol] for symbol in _SYMBOL.findall(ipa)]


@functools.lru_cache(4096)
def _sounds(word: str, language: str) -> tuple[Phoneme, ...]:
    listed = table(language, "phonemes")
    if "rules" in listed:
        return sounds_by_rule(word, language)

    from media.speech.phonemes import phonemise  # which loads eSpeak

    ipa = listed.get("weak_forms", {}).get(word) or "".join(phonemise(word, dialect_of(language)))
    also = listed.get("also", {})
    return tuple(Phoneme(each, also_right=sayings(also.get(each, ""))) for each in phones_of(ipa))
