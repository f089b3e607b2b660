"""Spanish minimal pairs, by the sound that sets them apart. Model-written."""

from typing import NamedTuple

from curriculum.course import Course


class Pair(NamedTuple):
    word: str  # has the hard sound
    meaning: str
    foil: str  # what it turns into without it
    foil_meaning: str


# In the order in which they are practised by a learner of whom nothing is known.
PAIRS = {
    "trill": (
        Pair("perro", "dog", "pero", "but"),
        Pair("carro", "car", "caro", "expensive"),
        Pair("cerro", "hill", "cero", "zero"),
    ),
    "tap": (
        Pair("pero", "but", "perro", "dog"),
        Pair("caro", "expensive", "carro", "car"),
        Pair("para", "for", "parra", "grapevine"),
    ),
    "ñ": (
        Pair("uña", "fingernail", "una", "one"),
        Pair("soñar", "to dream", "sonar", "to ring"),
        Pair("campaña", "campaign", "campana", "bell"),
    ),
    "stress": (
        Pair("papá", "dad", "papa", "potato"),
        Pair("habló", "he spoke", "hablo", "I speak"),
        Pair("bebé", "baby", "bebe", "he drinks"),
    ),
    "ll": (
        Pair("pollo", "chicken", "polo", "pole"),
        Pair("llave", "key", "lave", "wash"),
        Pair("malla", "mesh", "mala", "bad"),
    ),
    "j": (Pair("jugo", "juice", "yugo", "yoke"), Pair("majo", "nice", "mayo", "May")),
    "h": (
        Pair("ahí", "there", "ají", "chili pepper"),
        Pair("moho", "mold", "mojo", "garlic sauce"),
    ),
    "soft_c": (
        Pair("cien", "a hundred", "quien", "who"),
        Pair("cita", "appointment", "quita", "he removes"),
    ),
    "glide": (Pair("le", "to him", "ley", "law"), Pair("re", "the musical note", "rey", "king")),
}


def suits(course: Course) -> bool:
    return (course.language, course.learner_language) == ("es", "en")
