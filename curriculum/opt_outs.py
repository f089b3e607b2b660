"""Detects a request to stop or limit the calls, whether spoken or texted.

Each clause is read in three steps. Phrases that only look like a stop are blanked out: negations,
questions, reports of the past. What is left is searched for a demand. A demand with a time beside
it only limits the calls. The phrasings are in the language files; see docs/languages.md.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import groupby

from curriculum.language import Language, Phrasings, language, plain
from curriculum.patterns import compile_patterns, spaced

LONGEST_TEXT = 1600  # Twilio's own limit

_CLAUSE_BREAK = re.compile(r"[\n;!?¿¡—–…]|[.,:](?!\d)|\s-\s")
_START, _END, _BLANK = "^", "$", "#"


class Wish(IntEnum):
    """What the person asks for. Where the clauses of one text differ, the highest counts."""

    UNCLEAR = 1  # it may be a stop, so the person must be asked
    LIMIT = 2  # no calls at some times: "not before five", "not this week"
    STOP = 3


@dataclass(frozen=True, slots=True)
class OptOut:
    wish: Wish
    code: str  # of the language that it was put in


def read_opt_out(text: str, codes: tuple[str, ...], *, texted: bool = False) -> OptOut | None:
    """Read a request for fewer calls from a text. None if there is no such request.

    More phrasings count in a text message, where "stop" can only be about us. In a call it may be
    about the quiz.
    """
    clauses = list(_clauses(text[:LONGEST_TEXT], codes))
    found = [
        OptOut(wish, code)
        for code in codes
        for clause, following in zip(clauses, [*clauses[1:], ""], strict=False)
        if (wish := _reader(code, codes, texted).wish_in(clause, following))
    ]
    return max(found, key=lambda each: each.wish, default=None)


def _clauses(text: str, codes: tuple[str, ...]) -> Iterator[str]:
    """Split a text into clauses of plain words, without courtesies, between start and end marks."""
    openers = {plain(word) for code in codes for word in language(code).clause_openers}
    for part in _CLAUSE_BREAK.split(text):
        for code in codes:  # each language writes out its own contractions
            part = " ".join(language(code).words(part))
        words = _padding(codes).sub("", spaced(plain(part).split())).split()
        for is_opener, clause in groupby(words, openers.__contains__):
            if not is_opener:
                yield spaced([_START, *clause, _END])


class _Reader:
    """Finds the demands of one language. Their setting may be in any, since people mix them."""

    def __init__(self, own: Language, every: list[Language], texted: bool) -> None:
        stop = own.intents.get("stop_calling", Phrasings())
        demands = [*stop.within, *(" ".join(own.words(phrase)) for phrase in stop.say)]
        doubts = [*stop.doubtful, *stop.together]
        if texted:
            demands += own.intents.get("texts off", Phrasings()).within + own.opt_outs.texted_stops
            doubts += own.opt_outs.texted_doubts
        self._demands = [_compiled([demand]) for demand in demands]
        self._doubts = [[_compiled([part]) for part in line.split("&")] for line in doubts]
        self._complaints = _compiled(own.opt_outs.complaints)
        self._lookalikes = _compiled(line for each in every for line in each.opt_outs.lookalikes)
        self._limits = _compiled(line for each in every for line in each.opt_outs.limits)
        self._common_words = {
            plain(word) for each in every for word in each.function_words + each.classroom_words
        }

    def wish_in(self, clause: str, following: str) -> Wish | None:
        meant = self._lookalikes.sub(f"{_BLANK} ", clause)
        demands = [found for demand in self._demands if (found := demand.search(meant))]
        if demands:
            if self._limits.search(meant) or self._limits.fullmatch(following[2:-2]):
                return Wish.LIMIT
            after = meant[max(found.end() for found in demands) :].split()[:-1]
            names_something = len(after) == 1 and after[0] not in {*self._common_words, _BLANK}
            return Wish.UNCLEAR if names_something else Wish.STOP  # as in "don't call me Bob"
        is_unclear = self._complaints.search(clause) or any(
            all(part.search(meant) for part in parts) for parts in self._doubts
        )
        return Wish.UNCLEAR if is_unclear else None


@cache
def _reader(code: str, codes: tuple[str, ...], texted: bool) -> _Reader:
    return _Reader(language(code), [language(each) for each in codes], texted)


@cache
def _padding(codes: tuple[str, ...]) -> re.Pattern[str]:
    return _compiled(line for code in codes for line in language(code).opt_outs.padding)


def _compiled(patterns: Iterable[str]) -> re.Pattern[str]:
    return compile_patterns(map(plain, patterns))
