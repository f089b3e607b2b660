"""What the synthetic voices say: the readings to fit on, and other voices and words to test on."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from benchmarks.pronunciation.planting import phonemes, places, plant
from curriculum.library import load_courses
from media.pronunciation.lexicon import words_of
from media.pronunciation.phones import PhonemicWord

_TEST_WORDS = {
    "tap": "pero cara toro naranja morado madera",
    "trill": "perro arroz ropa carro guitarra rubio",
    "ñ": "año niña mañana sueño montaña pañuelo",
    "ll": "calle pollo llave silla botella lluvia",
    "h": "hola hermano ahora hotel harina hijo",
    "j": "jamón ojo gente rojo naranja jugo",
    "soft_c": "cena cinco cocina doce cielo medicina",
    "qu": "queso aquí quince parque pequeño esquina",
    "gue": "guerra guitarra juguete seguir hoguera guiso",
    "güe": "pingüino vergüenza bilingüe cigüeña agüita desagüe",
    "glide": "leche gato noche libro café vino",
    "stress": "camisa papel música zapato feliz sábado",
    "v": "vaca nuevo vaso uva verde lavar",
    "final_d": "ciudad usted verdad salud pared mitad",
}
FAULTS = tuple(_TEST_WORDS)
TEST_VOICES = ("em_alex", "em_santa", "af_heart", "bm_george")
GATE_VOICE = "en_US-john-medium"

# Courses have few words with these.
_RARE = "antigüedad lingüista paragüero ungüento averigüe güero yegüita argüir águila manguera guía"
_FIT_KOKORO = (
    "ef_dora im_nicola af_bella ef_dora hm_omega am_michael if_sara ef_dora bf_emma pf_dora "
    "hm_psi am_fenrir ef_dora hf_alpha af_sarah im_nicola bm_lewis ff_siwis am_puck jm_kumo"
)
_FIT_PIPER = "en_US-ljspeech-medium"
_KOKORO_READINGS, _PIPER_READINGS = 140, 160
_FIT_WORDS, _TEST_WORDS_A_READING = 5, 4


@dataclass(frozen=True, slots=True)
class Site:
    """A sound at which a fault can be made, and whether it was."""

    word: int
    place: int
    fault: str
    planted: bool


@dataclass(frozen=True, slots=True)
class Script:
    voice: str
    text: str
    ipa: str
    sites: tuple[Site, ...] = ()


def scripts_to_test(
    voices: Sequence[str], faults: Sequence[str], words_a_fault: int
) -> Iterator[Script]:
    """Each row of words twice, so that every site is said once rightly and once with its fault."""
    chance = random.Random(7)
    supply = {fault: cycle(words_of(_TEST_WORDS[fault], "es")) for fault in faults}
    for voice in voices:
        chosen = [(w, fault) for fault in faults for w in islice(supply[fault], words_a_fault)]
        chance.shuffle(chosen)
        for start in range(0, len(chosen), _TEST_WORDS_A_READING):
            row = chosen[start : start + _TEST_WORDS_A_READING]
            for parity in 0, 1:
                sites = tuple(
                    Site(n, places(word, fault)[0], fault, planted=n % 2 == parity)
                    for n, (word, fault) in enumerate(row)
                )
                said = [
                    plant(word, [(site.place, site.fault)] * site.planted, chance)
                    for (word, _), site in zip(row, sites, strict=True)
                ]
                text = " ".join(word.text for word in said)
                yield Script(voice, text, phonemes(said, voice), sites)


def scripts_to_fit() -> Iterator[Script]:
    """Rows of the course's words, none of them a test word, with faults at random."""
    chance = random.Random(1)
    texts = " ".join(item.text for item in load_courses()["es"].items.values())
    tested = " ".join(_TEST_WORDS.values()).split()
    spelt = {word.text: word for word in words_of(f"{texts} {_RARE}".lower(), "es")}
    pool = [word for text, word in sorted(spelt.items()) if text not in tested and len(text) > 2]
    having = {fault: [word for word in pool if places(word, fault)] for fault in FAULTS}
    voices = [*islice(cycle(_FIT_KOKORO.split()), _KOKORO_READINGS)]
    for voice in voices + [_FIT_PIPER] * _PIPER_READINGS:
        faults = chance.sample(FAULTS, _FIT_WORDS)
        said = [_with_faults(chance.choice(having[fault]), fault, chance) for fault in faults]
        yield Script(voice, " ".join(word.text for word in said), phonemes(said, voice))


def _with_faults(word: PhonemicWord, likely: str, chance: random.Random) -> PhonemicWord:
    made = [
        (place, fault)
        for fault in FAULTS
        for place in places(word, fault)
        if chance.random() < (0.55 if fault == likely else 0.25)
    ]
    return plant(word, made, chance)
