"""The phones that the scorer tells apart, and the types that describe a text to be said."""

from dataclasses import dataclass

# One set for all languages, so that an English sound can be heard inside a Spanish word.
VOWELS = ("a", "e", "i", "o", "u", "æ", "ə", "ɪ", "ʊ", "ɚ", "eɪ", "oʊ", "aɪ", "aʊ", "ɔɪ")
_STOPS = ("p", "t", "k", "b", "d", "ɡ", "tʃ", "dʒ")
_FRICATIVES = ("f", "v", "θ", "ð", "s", "z", "ʃ", "h")
_SONORANTS = ("m", "n", "ɲ", "ŋ", "l", "ɾ", "r", "ɹ", "j", "w")
PHONES = (*VOWELS, *_STOPS, *_FRICATIVES, *_SONORANTS)

Saying = tuple[str, ...]  # phones in a row; none at all for a sound that is left out


@dataclass(frozen=True, slots=True)
class Phoneme:
    """One sound of a word, with the right and the faulty ways in which it may be said."""

    phone: str  # empty for a silent letter
    letters: str = ""  # that spell it, where they are known
    stressed: bool = False
    also_right: tuple[Saying, ...] = ()  # in some dialect
    fault: str = ""  # the name of the error that learners make here
    faulty: tuple[Saying, ...] = ()  # what they then say

    @property
    def usual(self) -> Saying:
        return (self.phone,) if self.phone else ()


@dataclass(frozen=True, slots=True)
class PhonemicWord:
    text: str
    sounds: tuple[Phoneme, ...]
