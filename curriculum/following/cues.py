"""Finding a scene's cues in a reply.

A cue is a word or phrase, and a word in its dictionary form stands for all its forms. A name in
CAPITALS stands for any member of that kind. `a + b` asks for both. A cue with a negative word is
found only where the reply is negative too, and any other cue only where it is not. A cue in
(parentheses) is weak: it counts only if there is no better sign.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from curriculum.course import KIND
from curriculum.following.words import Reader, ReplyWord, Words
from curriculum.grammar.tables import tables_for

_SKIPPED = frozenset({"ARTICLE", "POSSESSIVE", "DEGREE"})  # may stand between a cue's words
_DEEPEST_KIND = 4
_BUILT_IN = frozenset({"NAME", "OWN_NAME", "SEVERAL", "NOUN", "VERB", "ADJ", "NO", "NUMBER"})


class Found(NamedTuple):
    start: int
    end: int
    text: str  # as a character would say it back


class _Phrase(NamedTuple):
    parts: tuple[ReplyWord | str, ...]  # words, and names of kinds
    is_negative: bool
    text: str


def grammar_kinds(code: str) -> set[str]:
    """The kinds that need no list, since the grammar tags their words."""
    tables = tables_for(code)
    tenses = (tense.tags for tense in tables.tenses.values())
    return {*_BUILT_IN}.union(*tables.word_tags.values(), *tenses, map(str.upper, tables.tenses))


class Finder:
    def __init__(self, reader: Reader, kinds: Mapping[str, str]) -> None:
        self._reader = reader
        self._kinds = {
            name: [each.strip() for each in members.split(",") if each.strip()]
            for name, members in kinds.items()
        }
        self._phrase = cache(self._parse)

    def find(self, cue: str, words: Words, *, any_sign: bool = False) -> list[Found]:
        """Each place where a cue without `+` stands, the longest of those that overlap."""
        found: list[Found] = []
        for start in range(len(words)):
            here = self._at(cue, words, start, 0, None if any_sign else False)
            best = max(here, key=lambda each: each.end, default=None)
            if best and not (found and start < found[-1].end):
                found.append(best)
        return found

    def words_of(self, cue: str, depth: int = 0) -> Iterator[ReplyWord]:
        """Every word that the cue mentions, through its kinds too."""
        for part in self._phrase(cue).parts:
            if not isinstance(part, str):
                yield part
            elif depth < _DEEPEST_KIND:
                for member in self._kinds.get(part, ()):
                    yield from self.words_of(member, depth + 1)

    def members(self, cue: str, depth: int = 0) -> Iterator[str]:
        """The plain phrases that a cue stands for, without those that hold a kind or a `+`."""
        if not KIND.search(cue) and "+" not in cue:
            yield cue.strip("()")
        elif KIND.fullmatch(cue) and depth < _DEEPEST_KIND:
            for member in self._kinds.get(cue, ()):
                yield from self.members(member, depth + 1)
            if cue in ("NUMBER", "SEVERAL"):
                yield from self._reader.language.numbers.values()
            elif cue not in self._kinds:
                tagged = self._reader.word_tags.items()
                yield from (word for word, tags in tagged if cue in tags)

    def _parse(self, cue: str) -> _Phrase:
        parts: list[ReplyWord | str] = []
        for n, piece in enumerate(KIND.split(cue)):
            parts += [piece] if n % 2 else self._reader.read(piece)
        kept = [part for part in parts if isinstance(part, str) or not part.is_negator]
        is_negative = bool(kept) and len(kept) < len(parts) and kept[-1] is parts[-1]
        parts = kept if is_negative else parts
        if len(parts) > 1 and not is_negative and _is_article(parts[0]) and not _is_small(parts[1]):
            del parts[0]
        return _Phrase(tuple(parts), is_negative, cue)

    def _at(
        self, cue: str, words: Words, start: int, depth: int, negated: bool | None
    ) -> Iterator[Found]:
        phrase = self._phrase(cue)
        if not phrase.parts:
            return
        negated = phrase.is_negative or negated
        at, text = start, phrase.text
        for part in phrase.parts:
            while start < at < len(words) and _is_skipped(words[at], part):
                at += 1
            if at == len(words) or words[at].clause != words[start].clause:
                return
            if isinstance(part, str):
                members = self._kind_at(part, words, at, depth + 1, negated)
                if not (found := max(members, key=lambda each: each.end, default=None)):
                    return
                at, text = found.end, text.replace(part, found.text, 1)
            elif not _fits(part, words[at]):
                return
            else:
                at += 1
                while phrase.is_negative and at < len(words) - 1 and words[at].is_negator:
                    at += 1
        if isinstance(phrase.parts[-1], str) or negated in (None, words[at - 1].is_negated):
            yield Found(start, at, text)

    def _kind_at(
        self, kind: str, words: Words, start: int, depth: int, negated: bool | None
    ) -> Iterator[Found]:
        if depth <= _DEEPEST_KIND:
            for member in self._kinds.get(kind, ()):
                yield from self._at(member, words, start, depth, negated)
        if kind not in ("YES", "NO") and negated in (None, words[start].is_negated):
            run = _tagged_run(kind, words, start)
            if run:
                yield Found(start, start + len(run), " ".join(word.written for word in run))


def _tagged_run(kind: str, words: Words, start: int) -> Words:
    """The words from `start` that the grammar tags with the kind. A number or name may be long."""
    tag = {"SEVERAL": "NUMBER", "OWN_NAME": "NAME"}.get(kind, kind)
    if tag not in words[start].tags or (kind == "SEVERAL" and words[start].text in ("uno", "one")):
        return ()
    if kind == "OWN_NAME" and start and words[start - 1].tags & {"PREP", "NAME"}:
        return ()
    end = start + 1
    for n in range(end, len(words) if tag in ("NUMBER", "NAME") else end):
        if words[n].clause == words[start].clause and tag in words[n].tags:
            end = n + 1
        elif tag == "NAME" or "EDGE" not in words[n].tags:
            break
    return words[start:end]


def _fits(wanted: ReplyWord, word: ReplyWord) -> bool:
    is_plural_noun = {"NOUN", "PL"} <= wanted.tags and "NOUN" in word.tags
    if is_plural_noun:
        return wanted.is_like(word)
    return wanted.text in word.forms or wanted.shares_stem(word)


def _is_article(part: ReplyWord | str) -> bool:
    return not isinstance(part, str) and "ARTICLE" in part.tags


def _is_small(part: ReplyWord | str) -> bool:
    return not isinstance(part, str) and part.is_small


def _is_skipped(word: ReplyWord, wanted: ReplyWord | str) -> bool:
    return bool(word.tags & _SKIPPED) and (isinstance(wanted, str) or not _fits(wanted, word))
