"""Reads free speech: which language each word is in, and whether the speaker has finished.

The word lists are in each language's `lexicon.yaml`. A language without one has empty lists.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from curriculum.course import TAUGHT_SPAN, Course
from curriculum.datafile import Data
from curriculum.language import Gap, language, plain, unaccented
from curriculum.language_files import file_reader
from curriculum.patterns import compile_patterns, spaced
from curriculum.vocabulary import per_course, vocabulary


class Lexicon(Data):
    """Fields hold words between commas, or lines in the notation of `curriculum.patterns`."""

    name: str = ""
    letters: str = ""
    everyday: str = ""
    questions: tuple[str, ...] = ()
    dangling: str = ""
    dangling_unless_asked: str = ""
    complete: str = ""
    grammar: str = ""
    grammar_in_context: str = ""
    absolutes: str = ""
    contrasts: tuple[tuple[str, str], ...] = ()
    conjunctions: tuple[str, ...] = ()
    claims: str = ""


lexicon = file_reader("lexicon", Lexicon)


def holds(words: Sequence[str], patterns: str) -> bool:
    """Whether the words hold one of a lexicon's patterns, with its accents or without."""
    return bool(compiled(patterns).search(spaced_bare(words)))


def compiled(patterns: str) -> re.Pattern[str]:
    """Patterns, one on each line, as an expression that matches what `spaced_bare` gives."""
    return _compiled(_bare(patterns))


def spaced_bare(words: Sequence[str]) -> str:
    return _bare(spaced(words))


@lru_cache(maxsize=256)
def _bare(text: str) -> str:
    return "ñ".join(map(unaccented, text.split("ñ")))


@lru_cache(maxsize=256)
def _compiled(patterns: str, ending: str = "") -> re.Pattern[str]:
    return compile_patterns(f"({line}) {ending}" for line in patterns.splitlines())


def can_spell(word: str, code: str) -> bool:
    letters = lexicon(code).letters
    return not letters or all(letter in letters for letter in word.lower() if letter.isalpha())


def is_finished(text: str, course: Course) -> bool:
    """Whether speech ends on a whole phrase, whatever full stop the recogniser has put on it."""
    runs = language_identifier(course).runs(text, course.language)
    if not runs:
        return False
    return not _breaks_off(text, runs[-1][1])


def _breaks_off(text: str, code: str) -> bool:
    lang, lists = language(code), lexicon(code)
    read = lang.read(text)
    if not read or read[-1].gap is Gap.HESITATION or text.rstrip().endswith((",", "-", "…")):
        return True
    words = [part for word in read for part in (word.text, *([","] if word.gap else []))]
    line = spaced(["^", *(words[:-1] if read[-1].gap else words), "$"])

    def ends_with(patterns: str) -> bool:
        # What follows a comma is a clause of its own, which the pattern of an opening never spans.
        found = _compiled(patterns, "$").search(line)
        return bool(found and not (found[0].startswith("^") and " , " in found[0]))

    if _compiled(lists.complete, "$").search(line):
        return False
    if not lists.dangling:
        return read[-1].text in lang.cannot_end
    asked = text.rstrip().endswith("?")
    return ends_with(lists.dangling) or (not asked and ends_with(lists.dangling_unless_asked))


class LanguageIdentifier:
    """Tells the two languages of a course apart, by the words that the tutor has seen in each."""

    def __init__(self, course: Course) -> None:
        self._taught, self._own = course.language, course.learner_language
        prose = " ".join(text for note in course.notes for text in (*note.questions, note.answer))
        seen = {
            self._taught: " ".join(TAUGHT_SPAN.findall(prose)),
            self._own: TAUGHT_SPAN.sub(" ", prose),
        }
        self._words: dict[str, set[str]] = {}
        self._stems: dict[str, set[str]] = {}
        for code, text in seen.items():
            lang = language(code)
            listed = (*lang.function_words, *lang.classroom_words, *lang.vague_words)
            words = {
                *vocabulary(course)[code].spellings,
                *lang.words(" ".join((text, lexicon(code).everyday, *listed))),
                *lang.words(" ".join((*lang.courtesies, *lang.language_terms))),
            }
            self._words[code] = set(map(plain, words))
            self._stems[code] = set(map(lang.stem, words))

    def is_common(self, word: str, code: str) -> bool:
        """Whether some form of the word is in the course, or among the language's commonest."""
        return language(code).stem(word) in self._stems[code]

    def language_of(self, token: str) -> str | None:
        """Identify a word's language. None if it could be either, or is neither."""
        spelt = {code: language(code).words(token) for code in self._words}
        for fits in (can_spell, self._has_seen, self.is_common):
            codes = [c for c, words in spelt.items() if words and all(fits(w, c) for w in words)]
            if len(codes) == 1:
                return codes[0]
            if len(codes) == 2 and fits == self._has_seen:
                break
        return None

    def runs(self, text: str, usual: str) -> list[tuple[str, str]]:
        """Split a text into (words, language) runs. `usual` is assumed where nothing tells."""
        tokens = text.split()
        codes = [self._taught if token[0] in "¿¡" else self.language_of(token) for token in tokens]
        other = self._own if usual == self._taught else self._taught
        main = other if codes.count(other) > codes.count(usual) else usual
        for at, code in enumerate(codes):
            if code is None:
                # A doubtful word joins a minority only inside it, or as its article or noun.
                before = codes[at - 1] if at and tokens[at - 1][-1].isalnum() else None
                after = next(filter(None, codes[at + 1 :]), None)
                inside = before == after or (
                    before and language(before).articles_like(tokens[at - 1].lower())
                )
                if after and language(after).articles_like(tokens[at].lower()):
                    codes[at] = after
                else:
                    codes[at] = before if before and inside else main
        return [
            (" ".join(token for token, _ in run), code or main)
            for code, run in groupby(zip(tokens, codes, strict=True), key=lambda pair: pair[1])
        ]

    def _has_seen(self, word: str, code: str) -> bool:
        return plain(word) in self._words[code]


language_identifier = per_course(LanguageIdentifier)
