"""Derives the faulty wordings that a learner is likely to say, and names the word at fault."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

from rapidfuzz.distance import Levenshtein

from media.hearing.recogniser import WordFault
from media.hearing.sounds import sound, words
from media.languages import table

_LONGEST_WORDS = 20  # no answer is longer, and the slips of one would be slow to score


@lru_cache(256)
def slips(text: str, language: str) -> tuple[str, ...]:
    """Variants of the text with one wrong ending, or one small word changed, missing or added."""
    said = words(text)
    found = {
        " ".join([*said[:place], *other.split(), *said[place + 1 :]]): None
        for place, word in enumerate(said[:_LONGEST_WORDS])
        for other in _in_place_of(word, language, alone=len(said) == 1)
    }
    return tuple(each for each in found if sound(each, language) != sound(text, language))


def _in_place_of(word: str, language: str, *, alone: bool) -> Iterator[str]:
    rules = table(language, "sounds")
    groups = [group for group in rules.get("words", ()) if word in group]
    if not alone:
        yield from (other for group in groups for other in group)
        yield from [""] * (word in rules.get("dropped", ()))
        yield from (f"{other} {word}" for other in rules.get("added", ()) if other != word)
        if groups:
            return
    for group in [*rules.get("endings", ()), *(() if alone else rules.get("verb_endings", ()))]:
        for ending in group:
            if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 1:
                yield from (stem + other for other in group)


def is_slip(said: str, answer: str, language: str) -> bool:
    """Whether a text differs from the answer only in one ending or one small word."""
    if not (fault := fault_in(said, [answer], language)):
        return False
    rules = table(language, "sounds")
    small = {"", *rules.get("dropped", ()), *chain(*rules.get("words", ()))}
    if {fault.said, fault.expected} <= small:
        return True
    return fault.said in _in_place_of(fault.expected, language, alone=False) or (
        fault.expected in _in_place_of(fault.said, language, alone=False)
    )


def fault_in(said: str, answers: Sequence[str], language: str) -> WordFault | None:
    """The one word by which the text differs from an answer, or None if more words differ."""
    spoken = words(said)
    for answer in answers:
        wanted = words(answer)
        keys = ([sound(word, language) for word in each] for each in (spoken, wanted))
        if len(edits := Levenshtein.editops(*keys)) == 1:
            (edit,) = edits
            return WordFault(
                said="" if edit.tag == "insert" else spoken[edit.src_pos],
                expected="" if edit.tag == "delete" else wanted[edit.dest_pos],
                answer=answer,
            )
    return None
