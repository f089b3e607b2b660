"""Converts a text to its words and their phonemes."""

import functools
import re
import unicodedata

from media.pronunciation.phones import PHONES, Phoneme, PhonemicWord
from media.pronunciation.spanish import spanish_sounds

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
_DIALECTS = {"en": "en-us", "pt": "pt-br"}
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
# eSpeak reads a word alone as if it were stressed, and a lone "a" as the letter.
_ENGLISH_WEAK_FORMS = {"a": "ə"}
_ENGLISH_ALSO = {"ɾ": (("t",), ("d",)), "ə": (("ɪ",),), "o": (("a",),)}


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
    if language == "es":
        return spanish_sounds(word)

    from media.speech.phonemes import phonemise

    ipa = "".join(phonemise(word, _DIALECTS.get(language, language)))
    if language != "en":
        return tuple(map(Phoneme, phones_of(ipa)))
    return tuple(
        Phoneme(phone, also_right=_ENGLISH_ALSO.get(phone, ()))
        for phone in phones_of(_ENGLISH_WEAK_FORMS.get(word, ipa))
    )
