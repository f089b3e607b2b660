"""Converts Spanish spelling to phonemes, with what dialects allow and learners get wrong.

It has rules of its own because the faults come from letters (a "qu", an "h"), which a phonemiser's
output no longer shows.
"""

import re
import unicodedata
from dataclasses import replace

from media.pronunciation.phones import VOWELS, Phoneme, Saying

_V = "[aeiouáéíóú]"
_FRONT = "[eiéí]"


def _sayings(listed: str) -> tuple[Saying, ...]:
    return tuple(tuple(each.replace("-", "").split()) for each in listed.split(",") if each)


def _rule(
    letters: str, phone: str, also: str = "", fault: str = "", faulty: str = ""
) -> tuple[re.Pattern[str], Phoneme]:
    sound = Phoneme(phone, also_right=_sayings(also), fault=fault, faulty=_sayings(faulty))
    return re.compile(letters), sound


# The first that matches wins. Sayings are separated by commas, and "-" is saying nothing.
_RULES = (
    _rule("ch", "tʃ", "ʃ"),
    _rule("sh", "ʃ", "tʃ"),
    _rule("ll", "j", "dʒ,ʃ,l j,i", "ll", "l"),
    _rule("rr|^r|(?<=[nls])r", "r", "", "trill", "ɹ,ɾ"),
    _rule(f"(?<={_V})r(?={_V})", "ɾ", "", "tap", "ɹ,r"),
    _rule("r", "ɾ", "r", "tap", "ɹ"),
    _rule("ñ", "ɲ", "n j,ɲ j", "ñ", "n"),
    _rule(f"h(?=[iu]{_V})", "", "ɡ,dʒ"),
    _rule("h", "", "", "h", "h"),
    _rule("j$", "h", "-"),
    _rule("j|(?<=^m[eé])x(?=ic)", "h", "", "j", "dʒ"),
    _rule(f"g(?={_FRONT})", "h", "", "j", "dʒ,ɡ"),
    _rule(f"gu(?={_FRONT})", "ɡ", "", "gue", "ɡ w"),
    _rule("ü", "w", "u", "güe", "-"),
    _rule("g(?=[uü][aeioáéíó])", "ɡ", "-"),
    _rule("g", "ɡ"),
    _rule("qu", "k", "", "qu", "k w"),
    _rule(f"s?c(?={_FRONT})", "s", "θ,s θ", "soft_c", "k"),
    _rule("[ckq]", "k"),
    _rule(f"[sz](?={_V})", "s", "θ"),
    _rule("[sz]", "s", "θ,z,h,-"),
    _rule("v", "b", "v", "v", "v"),
    _rule("b", "b", "v"),
    _rule("d$", "ð", "-,θ,d,t", "final_d", "d"),
    _rule("^d|(?<=[nl])d", "d", "ð"),
    _rule("d", "ð", "d"),
    _rule("n(?=[bvpmf])", "m", "n"),
    _rule(f"n(?={_V})", "n"),
    _rule("n", "n", "ŋ"),
    _rule(f"y(?={_V})", "j", "dʒ,ʃ,i"),
    _rule(f"[aá][iy](?!{_V})", "aɪ", "a i,a j"),
    _rule(f"[eé][iy](?!{_V})", "eɪ", "e i,e j"),
    _rule(f"[oó][iy](?!{_V})", "ɔɪ", "o i,o j"),
    _rule("[aá]u", "aʊ", "a u,a w"),
    _rule("i(?=[aeouáéóú])", "j", "i"),
    _rule("u(?=[aeioáéíó]|y$)|(?<=[eo])u|w", "w", "u"),
    _rule("[eé]$", "e", "", "glide", "eɪ"),
    _rule("[oó]$", "o", "", "glide", "oʊ"),
    _rule("[aá]", "a"),
    _rule("[eé]", "e"),
    _rule("[iíy]", "i", "j"),
    _rule("[oó]", "o"),
    _rule("[uú]", "u"),
    *(_rule(letter, letter) for letter in "ptfml"),
)
_X = (Phoneme("k", "x", also_right=((), ("ɡ",))), Phoneme("s", "x"))


def spanish_sounds(word: str) -> tuple[Phoneme, ...]:
    """The sounds of one word. Letters that Spanish does not have are passed over."""
    word = unicodedata.normalize("NFC", word.lower())
    sounds: list[Phoneme] = []
    place = 0
    while place < len(word):
        for pattern, sound in _RULES:
            if match := pattern.match(word, place):
                sounds.append(replace(sound, letters=match[0]))
                place = match.end()
                break
        else:
            sounds += _X if word[place] == "x" else ()
            place += 1
    if vowels := [n for n, sound in enumerate(sounds) if sound.phone in VOWELS]:
        marked = [n for n in vowels if re.search("[áéíóú]", sounds[n].letters)]
        from_end = 2 if len(vowels) > 1 and word[-1] in "aeiouns" else 1
        stressed = marked[0] if marked else vowels[-from_end]
        sounds[stressed] = replace(sounds[stressed], stressed=True)
    return tuple(sounds)
