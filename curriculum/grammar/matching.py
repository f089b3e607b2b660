"""Finding runs of words by their tags.

A run is written as tests with spaces between them, one for each word: `no? CLITIC* VERB&1S`.
A test names a word (`no`), any form of a word (`:ser`) or a tag (`VERB`). `&` is "and", `|` is
"or", and `!` is "not". A test that ends in `?` is optional, and one that ends in `*` repeats.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from curriculum.grammar.tokens import TaggedToken

Match = tuple[int, ...]  # where each test's words begin, and where the last one's end


class _Test(NamedTuple):
    options: tuple[tuple[frozenset[str], frozenset[str]], ...]  # tags wanted, and tags ruled out
    repeat: str

    def passes(self, token: TaggedToken) -> bool:
        for wanted, ruled_out in self.options:
            fits = wanted <= token.tags and ruled_out.isdisjoint(token.tags)
            if fits and any(wanted <= tags for tags in token.tag_sets):
                return True
        return False


def find(run: str, tokens: Sequence[TaggedToken]) -> Iterator[Match]:
    """The longest match at each place where the run begins."""
    tests = _compiled(run)
    for start in range(len(tokens)):
        if match := _match(tests, tokens, start):
            yield match


def occurs(run: str, tokens: Sequence[TaggedToken]) -> bool:
    return next(find(run, tokens), None) is not None


def _match(tests: tuple[_Test, ...], tokens: Sequence[TaggedToken], start: int) -> Match | None:
    if not tests:
        return (start,)
    test, end = tests[0], start
    limit = len(tokens) if test.repeat == "*" else min(start + 1, len(tokens))
    while end < limit and test.passes(tokens[end]):
        end += 1
    for stop in range(end, start - 1 if test.repeat else start, -1):
        if rest := _match(tests[1:], tokens, stop):
            return (start, *rest)
    return None


@cache
def _compiled(run: str) -> tuple[_Test, ...]:
    tests = []
    for written in run.split():
        options = []
        for option in written.rstrip("?*").split("|"):
            terms = option.split("&")
            ruled_out = frozenset(term[1:] for term in terms if term.startswith("!"))
            options.append((frozenset(t for t in terms if not t.startswith("!")), ruled_out))
        tests.append(_Test(tuple(options), written[-1] if written[-1] in "?*" else ""))
    return tuple(tests)
