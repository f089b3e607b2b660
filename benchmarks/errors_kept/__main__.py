"""How often a learner's mistake survives in the local transcript of free speech.

A recogniser that has learnt from correct text tends to mend what it hears, and the tutor cannot
correct a mistake that it never sees. The sentences are model-written, and read by Kokoro's voices,
whose files it needs.
"""

import argparse
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from app.core.settings import load_settings
from curriculum.language import language
from media.audio import Samples, from_mulaw, silence, to_mulaw
from media.hearing.recogniser import Expectation, Recogniser


class Planted(NamedTuple):
    sentence: str
    mistake: str
    mended: str


PLANTED = (
    Planted("La problema es muy grande.", "la problema", "el problema"),
    Planted("Yo no sabo la respuesta.", "sabo", "sé"),
    Planted("Mi hermana es muy alto.", "alto", "alta"),
    Planted("Yo soy veinte años.", "soy", "tengo"),
    Planted("Me gusta los perros.", "gusta", "gustan"),
    Planted("Nosotros vive en Madrid.", "vive", "vivimos"),
    Planted("La casa es blanco.", "blanco", "blanca"),
    Planted("Quiero un manzana.", "un manzana", "una manzana"),
    Planted("Yo soy cansado hoy.", "soy", "estoy"),
    Planted("Ellos tiene dos gatos.", "tiene", "tienen"),
    Planted("El mano es pequeña.", "el mano", "la mano"),
    Planted("Yo tieno mucha hambre.", "tieno", "tengo"),
    Planted("Ayer yo hací la comida.", "hací", "hice"),
    Planted("Tengo tres libro.", "libro", "libros"),
    Planted("Yo quiere agua.", "quiere", "quiero"),
    Planted("Voy a el parque.", "a el", "al"),
)
_VOICES = ("ef_dora", "em_alex", "em_santa")


def fate(recogniser: Recogniser, planted: Planted, speech: Samples) -> tuple[str, str]:
    """Whether the mistake was "kept", "mended" or "garbled", and the transcript."""
    line = from_mulaw(to_mulaw(np.concatenate([silence(300), speech, silence(100)])))
    text = recogniser.listen(line, Expectation("es", "en")).text
    for name, words in (("kept", planted.mistake), ("mended", planted.mended)):
        if _sounds(words) in _sounds(text):
            return name, text
    return "garbled", text


def _sounds(text: str) -> str:
    spanish = language("es")
    words: Iterable[str] = map(spanish.word_sound, spanish.words(text))
    return f" {' '.join(words)} "


def main() -> None:
    from media.hearing.local import LocalRecogniser
    from media.speech.synthesis import synthesise

    argparse.ArgumentParser("python -m benchmarks.errors_kept", description=__doc__).parse_args()
    settings = load_settings()
    recogniser, fates = LocalRecogniser(settings.model_store, settings.cache), []
    for voice in _VOICES:
        for planted in PLANTED:
            speech = synthesise(settings.model_store, planted.sentence, "es", voice)
            name, text = fate(recogniser, planted, speech)
            fates.append(name)
            if name != "kept":
                print(f"{name:8} {voice:9} {planted.sentence}  ->  {text}")
    for name in ("kept", "mended", "garbled"):
        print(f"{name}: {fates.count(name)} of {len(fates)}")


if __name__ == "__main__":
    main()
