"""The frequency lists and dictionaries that ours is compared with. We wrote none of them."""

import gzip
import os
import re
import subprocess
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import simplemma  # type: ignore[import-not-found, unused-ignore]
import wordfreq  # type: ignore[import-not-found, unused-ignore]

from curriculum.bilingual.inflecting import cited

_APERTIUM = Path("/usr/share/apertium/apertium-eng-spa")
_FREEDICT = Path("/usr/share/dictd")
_PAIRS = {"es": "spa-eng", "en": "eng-spa"}
_HUNSPELL = {"es": "es_MX", "en": "en_US"}
_FORMS_COUNTED = 40_000
_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"


def _run(command: Sequence[str], lines: Sequence[str]) -> list[str]:
    done = subprocess.run(
        command,
        input="\n".join(lines) + "\n",
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        check=True,
        timeout=120,
    )
    return done.stdout.splitlines()


def commonest(code: str, count: int) -> list[str]:
    """The commonest lemmas, without names, abbreviations and words of one or two letters."""
    forms = [w for w in wordfreq.top_n_list(code, _FORMS_COUNTED) if w.isalpha()]
    shares: dict[str, float] = defaultdict(float)
    for form in forms:
        shares[simplemma.lemmatize(form, code)] += wordfreq.word_frequency(form, code)
    # Hunspell refuses a name in lower case.
    unknown = {*_run(["hunspell", "-i", "utf-8", "-d", _HUNSPELL[code], "-l"], list(shares))}
    ranked = (lemma for lemma, _ in Counter(shares).most_common())
    return [w for w in ranked if len(w) > 2 and w.islower() and w not in unknown][:count]


def analyses(words: Sequence[str], code: str) -> list[list[str]]:
    """Apertium's readings of each single word, such as `casa<n><f><sg>`."""
    analyser = str(_APERTIUM / f"{_PAIRS[code]}.automorf.bin")
    lines = _run(["lt-proc", "-w", analyser], [f"{word} ." for word in words])
    return [[e for e in line.split("$")[0].split("/")[1:] if "<" in e] for line in lines]


def translations(words: Sequence[str], code: str) -> dict[str, set[str]]:
    """What Apertium and FreeDict give for each word, in any of its senses."""
    other = next(each for each in _PAIRS if each != code)
    found: dict[str, set[str]] = defaultdict(set)
    for word, translation in _freedict(code):
        found[word].add(cited(translation, other).word)
    for translation, word in _freedict(other):
        found[cited(word, code).word].add(translation)
    readings = [
        (word, reading)
        for word, its in zip(words, analyses(words, code), strict=True)
        for reading in its
        if reading.partition("<")[0].lower() == word and "+" not in reading
    ]
    command = ["lt-proc", "-b", str(_APERTIUM / f"{_PAIRS[code]}.autobil.bin")]
    lines = _run(command, [f"^{reading}$" for _, reading in readings])
    for (word, _), line in zip(readings, lines, strict=True):
        given = (re.sub(r"<\w+>|[#$]", "", each) for each in line.split("/")[1:])
        found[word].update(cited(each, other).word for each in given if "@" not in each)
    return {word: found[word] for word in words if found[word]}


def _freedict(code: str) -> list[tuple[str, str]]:
    stem = f"freedict-{_PAIRS[code]}"
    text, pairs = gzip.decompress((_FREEDICT / f"{stem}.dict.dz").read_bytes()), []
    for line in (_FREEDICT / f"{stem}.index").read_text("utf-8").splitlines():
        word, *numbers = line.split("\t")
        start, size = map(_from_base_64, numbers)
        senses = text[start : start + size].decode().partition("\n")[2]
        pairs += [(word, each) for each in re.split(r"[,;\n]|\d+\.", senses) if each.strip()]
    return pairs


def _from_base_64(digits: str) -> int:
    return sum(_DIGITS.index(digit) * 64**n for n, digit in enumerate(reversed(digits)))
