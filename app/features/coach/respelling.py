"""How to say a phrase, in the spelling of the learner's own language: "GRAH-syahs".

The sounds are eSpeak's, so they never depend on a model's guess. A reader whose language has no
`respelling.yaml` gets them in IPA.
"""

import re
from itertools import pairwise

from curriculum.datafile import Data
from curriculum.language_files import file_reader


class Respelling(Data):
    spellings: dict[str, str] = {}  # noqa: RUF012 (by IPA sound, for a reader of this language)
    mends: tuple[tuple[str, str], ...] = ()  # replacements in a spelt syllable
    when_taught: dict[str, str] = {}  # noqa: RUF012 (for this language's words, whoever reads)


_respelling = file_reader("respelling", Respelling)
_STRESS, _NASAL = "ˈ", "\N{COMBINING TILDE}"
_VOWELS = "aɑæɐʌəɚɜeɛiɪᵻɨyoɔɵuʊ"
_SOUND = re.compile(
    rf"ˈ?(?:[aeoɔ]ɪ|[aoɐ]{_NASAL}?ʊ|[aɑu]j(?!ˈ?[{_VOWELS}])|[{_VOWELS}]){_NASAL}?|tʃ|dʒ|[^\Wˈˌː]"
)
_GLIDES, _LIQUIDS, _BEFORE_LIQUIDS = "jwʲ", "lɭɾɹr", "pbβtdðkɡɣfθ"


def respell(text: str, taught: str, own: str) -> str:
    from media.speech.phonemes import phonemise  # which loads eSpeak
    from media.speech.voices import dialect_of

    spoken = " ".join(phonemise(text, dialect_of(taught)))
    if not (table := _respelling(own)).spellings:
        return spoken
    spellings = table.spellings | _respelling(taught).when_taught
    # Softness shows only before a vowel, and not after a sound that is soft anyway.
    spoken = re.sub(rf"(?<=ʃ)ʲ|(?<=i)ʲ|ʲ(?!ˈ?[{_VOWELS}])", "", spoken)
    return " ".join(_word(_SOUND.findall(word), spellings, table) for word in spoken.split())


def _word(sounds: list[str], spellings: dict[str, str], table: Respelling) -> str:
    peaks = [at for at, sound in enumerate(sounds) if sound.lstrip(_STRESS)[0] in _VOWELS]
    cuts = [0, *(_onset(sounds, *pair) for pair in pairwise(peaks)), len(sounds)]
    syllables = []
    for start, end in pairwise(cuts):
        part = sounds[start:end]
        spelt = "".join(_spelt(sound, spellings) for sound in part)
        for pattern, replacement in (*table.mends, ("nn", "n")):
            spelt = re.sub(pattern, replacement, spelt)
        is_stressed = len(peaks) > 1 and _STRESS in "".join(part)
        syllables.append(spelt.upper() if is_stressed else spelt)
    return "-".join(syllables)


def _onset(sounds: list[str], last_peak: int, peak: int) -> int:
    """Where the syllable begins: one consonant, or a pair such as "br", and then any glide."""
    start = peak - (sounds[peak - 1] in _GLIDES) - 1
    if start - 1 > last_peak and sounds[start] in _LIQUIDS and sounds[start - 1] in _BEFORE_LIQUIDS:
        start -= 1
    return max(start, last_peak + 1)


def _spelt(sound: str, spellings: dict[str, str]) -> str:
    bare = sound.lstrip(_STRESS).replace(_NASAL, "")
    return spellings.get(bare, bare) + ("n" if _NASAL in sound else "")
