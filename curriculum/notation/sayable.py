"""Finds what a voice could not say. Letters that a wrong encoding has garbled are of that kind."""

import re
import unicodedata

from curriculum.course import Course
from curriculum.language import unaccented
from curriculum.language_files import languages_with
from curriculum.lexicon import lexicon
from curriculum.notation.alternatives import has_an_inner_blank
from curriculum.notation.marks import BLANK, unmarked

_PUNCTUATION = f" .,;:!?¿¡'()/|=-–—%$€£\N{COMBINING ACUTE ACCENT}{BLANK}"
_ALSO_IN_A_MEANING = "+#°ºª<>→"
_IN_A_NAME = " .,'’-–()\"“”&/ªº"
_IN_WESTERN_NAMES = "äåæèëìîïñòöøùûß"
_INSIDE_A_WORD = re.compile(r"(?<=[^\W\d])(?:[–—]|[¿¡£€](?=[^\W\d]))")


def check_sayable(text: str, meaning: str, course: Course, fix: str, *, is_strict: bool) -> None:
    """Raise ValueError if a word or its meaning cannot be said. `fix` is for a stray character.

    Unless `is_strict`, a meaning may have any accents on its letters, as "naïve" does.
    """
    said = unmarked(text, course.language).text
    taught, own = lexicon(course.language).letters, lexicon(course.learner_language).letters
    name = lexicon(course.language).name or course.title
    is_foreign = is_strict and "’" in text and "’" not in taught  # "pa’s" is a misread "país"
    if stray := "’" if is_foreign else _stray(said, taught, _PUNCTUATION):
        raise ValueError(f"“{text}” has “{stray}”, which cannot be said in {name}; {fix}")
    if has_an_inner_blank(said):
        raise ValueError(f"“{text}” has a blank, which cannot be said; fill it in with an example")
    if re.search(r"[()]", re.sub(r"\([^()]*\)", "", said)):
        raise ValueError(f"“{text}” has a bracket without its pair, or one inside another")
    meant = unmarked(meaning, course.learner_language, is_meaning=True).text
    letters = own and taught and own + taught  # a meaning may borrow the word, as "piñata" does
    if not (is_strict or meant.isascii()):
        meant = "".join(each if each.lower() in letters else unaccented(each) for each in meant)
    if stray := _stray(
        meant.replace(BLANK, " "), letters, _PUNCTUATION + _ALSO_IN_A_MEANING, is_strict
    ):
        raise ValueError(f"the meaning “{meaning}” has “{stray}”, which cannot be said; {fix}")


def stray_in_name(name: str, *, is_strict: bool) -> str | None:
    """A character that no name has. If `is_strict`, also a letter of no language that we know."""
    if is_strict and re.search("’(?![A-Z])", name):
        return "’"  # "Mar’a" is a misread "María", but "O’Brien" is right
    known = "".join(lexicon(code).letters for code in languages_with("lexicon"))
    return _stray(name, known + _IN_WESTERN_NAMES if is_strict else "", _IN_A_NAME)


def _stray(text: str, letters: str, marks: str, within_words: bool = True) -> str | None:
    """The first character that is no digit and none of these. With no `letters`, any will do."""
    for each in text:
        is_letter = each.lower() in letters if letters else unicodedata.category(each)[0] in "LM"
        if not (is_letter or each in marks or each in "0123456789"):
            return each
    if not within_words or text.isascii():
        return None
    if misplaced := _INSIDE_A_WORD.search(text.replace(BLANK, " ")):
        return misplaced[0]
    odd = (word for word in re.findall(r"\w+", text) if not (word.istitle() or word.isupper()))
    return next((e for word in odd for e in word if e.isupper() and not e.isascii()), None)
