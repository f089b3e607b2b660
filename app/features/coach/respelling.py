"""How to say a phrase, in the spelling of the learner's own language: "GRAH-syahs".

The sounds are eSpeak's, so they never depend on a model's guess. A reader whose language has no
table here gets them in IPA.
"""

import re
from itertools import pairwise


def _table(pairs: str) -> dict[str, str]:
    return {sound: spelt for pair in pairs.split() for sound, spelt in [pair.split("=")]}


_CONSONANTS = "β=b ɡ=g ɣ=g ɹ=r ɾ=r ɫ=l ɭ=l ŋ=n tʃ=ch ʃ=sh ɕ=sh ʲ=y j=y ʝ=y ʔ=t "
_SPELLINGS = {
    "en": _table(
        _CONSONANTS + "ð=d θ=th x=h ɲ=ny ʎ=ly ʒ=zh dʒ=j "
        "a=ah ɑ=ah æ=a ɐ=uh ʌ=uh ə=uh ɚ=er ɜ=ur e=eh ɛ=eh i=ee ɪ=ih ᵻ=ih ɨ=ih y=ih o=oh ɔ=aw "
        "ɵ=oh u=oo ʊ=oo aɪ=eye ɑj=eye aj=eye eɪ=ay oɪ=oy ɔɪ=oy aʊ=ow ɐʊ=ow oʊ=oh uj=wee"
    ),
    "es": _table(
        _CONSONANTS + "ð=d θ=z h=j x=j w=u ɲ=ñ ʎ=ll ʒ=sh dʒ=dy z=s "
        "ɑ=a æ=a ɐ=a ʌ=a ə=e ɚ=er ɜ=er ɛ=e ɪ=i ᵻ=i ɨ=i y=i ɔ=o ɵ=o ʊ=u "
        "aɪ=ai eɪ=ei oɪ=oi ɔɪ=oi aʊ=au ɐʊ=au oʊ=ou"
    ),
}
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
    if own not in _SPELLINGS:
        return spoken
    spellings = _SPELLINGS[own] | ({"r": "rr"} if taught == "es" else {})
    # Softness shows only before a vowel, and not after a sound that is soft anyway.
    spoken = re.sub(rf"(?<=ʃ)ʲ|(?<=i)ʲ|ʲ(?!ˈ?[{_VOWELS}])", "", spoken)
    return " ".join(_word(_SOUND.findall(word), spellings) for word in spoken.split())


def _word(sounds: list[str], spellings: dict[str, str]) -> str:
    peaks = [at for at, sound in enumerate(sounds) if sound.lstrip(_STRESS)[0] in _VOWELS]
    cuts = [0, *(_onset(sounds, *pair) for pair in pairwise(peaks)), len(sounds)]
    syllables = []
    for start, end in pairwise(cuts):
        part = sounds[start:end]
        spelt = "".join(_spelt(sound, spellings) for sound in part)
        spelt = re.sub(r"(?<=.)eye", "ai", spelt).replace("nn", "n")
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
