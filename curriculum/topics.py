"""Finds the lesson, scene or course that the learner has named."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Protocol, TypeVar

from curriculum.course import Track
from curriculum.language import language, plain


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def title(self) -> str: ...
    @property
    def topics(self) -> tuple[str, ...]: ...


_Named = TypeVar("_Named", bound=Named)


def find_topic(
    words: Sequence[str], options: Sequence[_Named], codes: tuple[str, ...]
) -> tuple[_Named, set[int]] | None:
    """The option most fully named, and the places of the plain words that name it."""
    if not any(words):
        return None
    # "I'd like a quiz" does not name the lesson on likes.
    little = _words(codes, "function_words")
    stems = [frozenset([word]) if word in little else _stems(word, codes) for word in words]
    present = frozenset[str]().union(*stems)
    best: tuple[_Named, set[int]] | None = None
    best_rank = (False, 0, 0, False, 0)
    in_general: set[int] = set()
    for option in options:
        places: set[int] = set()
        exact, first = 0, 0
        for order, name in enumerate(_names(option.title, option.topics, codes)):
            if all(not present.isdisjoint(word) for word in name.values()):
                first = first if places else -order
                places |= {
                    at for at, stem in enumerate(stems) if any(stem & w for w in name.values())
                }
                exact = max(exact, len(name.keys() & set(words)))
        # "For my job, I'm a nurse" names health care, and the words about work only lead up to it.
        is_general = isinstance(option, Track) and option.general
        in_general |= places if is_general else set()
        # Of two that answer to the same words, one whose title was said word for word is meant,
        # and otherwise the one that lists them earlier.
        is_titled = bool(places) and plain(option.title) in " ".join(words)
        rank = (not is_general, len(places), exact, is_titled, first)
        if places and rank > best_rank:
            best, best_rank = (option, places), rank
    return best and (best[0], best[1] | in_general)


@lru_cache(maxsize=1024)
def _names(
    title: str, topics: tuple[str, ...], codes: tuple[str, ...]
) -> list[dict[str, frozenset[str]]]:
    """The words that matter in each name, with their stems."""
    little = _words(codes, "cannot_end")
    names = []
    for name in (title, *topics):
        words = language(codes[0]).plain_words(name)
        kept = [word for word in words if word not in little]
        if _words(codes, "function_words").issuperset(kept):
            kept = list(words)  # "about me"
        if kept:
            names.append({word: _stems(word, codes) for word in kept})
    return names


@lru_cache(maxsize=4096)
def _stems(word: str, codes: tuple[str, ...]) -> frozenset[str]:
    return frozenset([word, *(f"{code} {language(code).stem(word)}" for code in codes)])


@cache
def _words(codes: tuple[str, ...], field: str) -> frozenset[str]:
    return frozenset(plain(word) for code in codes for word in getattr(language(code), field))
