"""Finds the language files' phrasings of intents in a text that may mix two languages."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, lru_cache

from curriculum.language import Language, Token, language, plain
from curriculum.patterns import compile_patterns, spaced

_LONGEST_PHRASE_WORDS = 5
_MOST_EDGES = 10  # bounds the work when a recogniser loops on "please"
# A misspelt command is known by its sound, unless it is so short as to have homophones.
_RESPELT_CHARS = range(5, 30)
_RECENT = 128  # an utterance is read at each pause in it, and again for the reply


class Tier(StrEnum):
    """How a phrasing counts. There is one for each list of patterns in `Phrasings`."""

    ALONE = auto()
    WITHIN = auto()
    DOUBTFUL = auto()
    TOGETHER = auto()
    WITH_TOPIC = auto()
    WITH_NAME = auto()
    WITH_WORD = auto()


@dataclass(frozen=True, slots=True)
class Spot:
    """A phrasing that was found. Its ranges are positions among the words of the text."""

    name: str
    tier: Tier
    code: str
    span: range
    argument: range
    own: frozenset[int]  # the words that make the phrasing


@dataclass(frozen=True, slots=True)
class ParsedText:
    code: str  # of the language that it is mostly in
    written: tuple[str, ...]
    words: tuple[str, ...]  # plain
    clauses: tuple[int, ...]  # the number of each word's clause
    courteous: frozenset[int]  # the places of "please" and the like
    strange: frozenset[int]  # the places of words that a request to a tutor has no use for

    def text(self, places: Iterable[int]) -> str:
        return " ".join(self.written[at] for at in places)


@dataclass(frozen=True, slots=True)
class _Rule:
    name: str
    tier: Tier
    code: str
    finds: Callable[[str], re.Match[str] | None]  # whether it may be in a line at all
    each: tuple[re.Pattern[str], ...] = ()  # its patterns, or the parts of one that go together

    def spots(self, line: str, places: Sequence[int]) -> list[Spot]:
        if self.tier is Tier.ALONE:
            return self._spots([self.finds(line)], places)
        if self.tier is not Tier.TOGETHER:
            return self._spots((m for each in self.each for m in each.finditer(line)), places)
        parts = self._spots((part.search(line) for part in self.each), places)
        if len(parts) < len(self.each):
            return []
        own = frozenset(at for part in parts for at in part.span)
        return [Spot(self.name, self.tier, self.code, range(min(own), max(own) + 1), range(0), own)]

    def _spots(self, matches: Iterable[re.Match[str] | None], places: Sequence[int]) -> list[Spot]:
        spots = []
        for match in matches:
            if match and match[0]:
                span, group = _places(match, 0, places), match.lastindex
                argument = _places(match, group, places) if group and match[group] else range(0)
                own = frozenset(span) - {*argument}
                spots.append(Spot(self.name, self.tier, self.code, span, argument, own))
        return spots


class Spotter:
    def __init__(self, codes: Sequence[str]) -> None:
        self._langs = langs = [language(code) for code in codes]
        self._rules = [rule for code in codes for rule in _rules(code)]
        self._hums = {
            plain(filler) for each in langs for filler in each.fillers if len(filler) <= 3
        } - self._words("function_words")
        self._courtesies = {
            each.plain_words(phrase) for each in langs for phrase in each.courtesies + each.fillers
        }
        self.function_words = self._words("function_words")
        self._familiar = {
            code: set(map(plain, each.function_words + each.classroom_words + each.softeners))
            for code, each in zip(codes, langs, strict=True)
        }
        self._softeners = self._words("softeners")
        self._classroom_stems = {
            code: set(map(each.stem, each.classroom_words))
            for code, each in zip(codes, langs, strict=True)
        }
        self._openers = self._words("clause_openers")
        self._heads = compile_patterns(plain(p) for each in langs for p in each.argument_heads)
        self._tails = compile_patterns(plain(p) for each in langs for p in each.argument_tails)
        self._terms = [_by_stem(each, each.language_terms) for each in langs]
        self._cues = [_by_stem(each, each.language_cues) for each in langs]
        self._mentions = compile_patterns(plain(p) for each in langs for p in each.mentions)
        self._narrations = {
            code: compile_patterns(map(plain, each.narrations))
            for code, each in zip(codes, langs, strict=True)
        }
        self._frames = {
            code: compile_patterns(map(plain, each.question_frames))
            for code, each in zip(codes, langs, strict=True)
        }
        self._backchannels = {each.plain_words(p) for each in langs for p in each.backchannels}
        self._by_sound = [
            {each.sound(phrase): phrase for ways in each.intents.values() for phrase in ways.say}
            for each in langs
        ]
        self.read = lru_cache(_RECENT)(self._read)
        self.spots = lru_cache(_RECENT)(self._spots)

    def _words(self, field: str) -> set[str]:
        return {plain(word) for each in self._langs for word in getattr(each, field)}

    def _read(self, text: str) -> ParsedText:
        for lang, commands in zip(self._langs, self._by_sound, strict=True):
            if len(text) in _RESPELT_CHARS:
                text = commands.get(lang.sound(text), text)
        # Only one of the two languages is likely to have contractions to write out.
        read = max((lang.read(text) for lang in self._langs), key=len)
        is_backchannel = tuple(plain(word.text) for word in read) in self._backchannels
        kept: list[Token] = []
        clauses: list[int] = []
        clause = 0
        for word in read:
            clause += plain(word.text) in self._openers
            if is_backchannel or plain(word.text) not in self._hums:
                kept.append(word)
                clauses.append(clause)
            clause += bool(word.gap)
        words = tuple(plain(word.text) for word in kept)
        courteous = frozenset(
            at
            for start in range(len(words))
            for end in self._courtesy_ends(words, start)
            for at in range(start, end)
        )
        familiar = {
            code: {at for at, word in enumerate(words) if word in known}
            for code, known in self._familiar.items()
        }
        code = max(familiar, key=lambda each: len(familiar[each]))
        strange = frozenset(
            at
            for at in set(range(len(words))) - courteous - familiar[code]
            if language(code).stem(words[at]) not in self._classroom_stems[code]
            and not any(each.articles_like(words[at]) for each in self._langs)
        )
        written = tuple(word.text for word in kept)
        return ParsedText(code, written, words, tuple(clauses), courteous, strange)

    def _courtesy_ends(self, words: tuple[str, ...], start: int) -> Iterator[int]:
        for end in range(start + 1, min(start + _LONGEST_PHRASE_WORDS, len(words)) + 1):
            if words[start:end] in self._courtesies:
                yield end

    def _spots(self, said: ParsedText) -> tuple[Spot, ...]:
        everything = range(len(said.words))
        lines, bare = self._lines(said, [everything]), self._lines(said, self._bare(said))
        found: list[Spot] = []
        for rule in self._rules:
            for line, places in lines if rule.each else bare:
                if rule.finds(line):
                    found += rule.spots(line, places)
        return tuple(dict.fromkeys(found))

    def arguments(self, said: ParsedText, name: str) -> list[range]:
        """Find the words that are asked about, once for each match of the named intent."""
        spots = (spot for spot in self.spots(said) if spot.name == name)
        return [self.trimmed(said, spot.argument) for spot in spots]

    def _lines(self, said: ParsedText, spans: Iterable[range]) -> list[tuple[str, tuple[int, ...]]]:
        """Each span as it is and without its softeners, with the places of the words kept."""
        kept = dict.fromkeys(
            places
            for span in spans
            for places in (
                tuple(span),
                tuple(at for at in span if said.words[at] not in self._softeners),
            )
        )
        return [(spaced(said.words[at] for at in places), places) for places in kept if places]

    def _bare(self, said: ParsedText) -> list[range]:
        """The stretches that fill their clauses, courtesies aside, and those said twice."""
        words, count = said.words, len(said.words)
        breaks = {at for at in range(1, count) if said.clauses[at] != said.clauses[at - 1]}
        for length in range(1, min(3, count // 2) + 1):
            if words == words[:length] * (count // length):
                breaks.add(length)
        starts, ends = {0, *breaks}, {count, *breaks}
        for start in range(count):
            if start in starts:
                starts.update(self._courtesy_ends(words, start))
        for start in reversed(range(count)):
            if not ends.isdisjoint(self._courtesy_ends(words, start)):
                ends.add(start)
        return [
            range(start, end)
            for start in sorted(starts)[:_MOST_EDGES]
            for end in sorted(ends)[-_MOST_EDGES:]
            if start < end and said.clauses[start] == said.clauses[end - 1]
        ]

    def has_term(self, said: ParsedText) -> bool:
        """Whether it holds a word that is only used of language, such as "plural"."""
        return self._holds(said, self._terms)

    def has_cue(self, said: ParsedText) -> bool:
        """Whether it holds a word that is often used of language, such as "say"."""
        return self._holds(said, self._cues)

    def has_frame(self, said: ParsedText, code: str) -> bool:
        """Whether it is put as a question about the language, in that language: "por qué es"."""
        return bool(self._frames[code].search(spaced(said.words)))

    def mentioning_clauses(self, said: ParsedText, span: range) -> set[int]:
        """Find clauses that may show a span to be quoted and not meant: "can I say adiós?"."""
        around = spaced("|" if at in span else word for at, word in enumerate(said.words))
        return {
            said.clauses[around.count(" ", 0, match.start())]
            for match in self._mentions.finditer(around)
        }

    def is_narrated(self, said: ParsedText, span: range) -> bool:
        """Whether a span is inside a statement of fact, such as "I have a test today"."""
        start = said.clauses.index(said.clauses[span.start])
        return bool(self._narrations[said.code].match(spaced(said.words[start:])))

    def _holds(self, said: ParsedText, patterns: Sequence[re.Pattern[str]]) -> bool:
        return any(
            pattern.search(spaced(map(lang.stem, said.words)))
            for lang, pattern in zip(self._langs, patterns, strict=True)
        )

    def trimmed(self, said: ParsedText, argument: range) -> range:
        """The argument without "the word" before it or "in Spanish, please" after it."""
        while head := self._heads.match(spaced(said.words[argument.start : argument.stop - 1])):
            argument = argument[head[0].count(" ") :]
        for at in range(1, len(argument)):
            if not self._tails.sub("", spaced(said.words[argument.start + at : argument.stop])):
                return argument[:at]
        return argument


def _by_stem(lang: Language, phrases: Iterable[str]) -> re.Pattern[str]:
    return compile_patterns(spaced(map(lang.stem, lang.words(phrase))) for phrase in phrases)


def _places(match: re.Match[str], group: int, places: Sequence[int]) -> range:
    start, end = (match.string.count(" ", 0, edge) for edge in match.span(group))
    return range(places[start], places[end - 1] + 1)


@cache
def _rules(code: str) -> list[_Rule]:
    lang, rules = language(code), []
    for name, ways in lang.intents.items():
        for tier in Tier:
            patterns = [plain(pattern) for pattern in getattr(ways, tier)]
            if tier is Tier.ALONE:
                patterns += (" ".join(lang.plain_words(phrase)) for phrase in ways.say)
            if not patterns:
                continue
            if tier is Tier.ALONE:
                rules.append(_Rule(name, tier, code, compile_patterns(patterns).fullmatch))
            elif tier is Tier.TOGETHER:
                for pattern in patterns:
                    parts = tuple(compile_patterns([part]) for part in pattern.split("&"))
                    rules.append(_Rule(name, tier, code, parts[0].search, parts))
            else:
                each = tuple(compile_patterns([pattern]) for pattern in patterns)
                rules.append(_Rule(name, tier, code, compile_patterns(patterns).search, each))
    return rules


@cache
def spotter(*codes: str) -> Spotter:
    return Spotter(codes)
