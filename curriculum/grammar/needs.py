"""Which items and patterns a sentence needs, derived from its words."""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass
from operator import add
from typing import NamedTuple

from curriculum.course import Course
from curriculum.grammar.dictionary import Reading, kind_of
from curriculum.grammar.matching import occurs
from curriculum.grammar.rewriting import rewrite
from curriculum.grammar.tokens import ATTACHED, TaggedToken, Tokeniser, Tokens, words_of

_NEVER = 10**6  # the place in the course of what it does not teach


@dataclass(frozen=True, slots=True)
class Needs:
    items: tuple[str, ...] = ()  # ids, in the order of the sentence
    patterns: tuple[str, ...] = ()
    untaught: tuple[str, ...] = ()  # words and forms that the course teaches nowhere


class WordSource(NamedTuple):
    """One way in which a learner can know a word, or a run of words."""

    length: int = 1
    item: str | None = None
    patterns: tuple[str, ...] = ()
    untaught: tuple[str, ...] = ()
    is_likely: bool = False  # the word before speaks for this reading


class Tagger:
    def __init__(self, course: Course, tokeniser: Tokeniser) -> None:
        self.tokeniser = tokeniser
        self.lesson_of_item: dict[str, str] = {}
        self.lesson_of_pattern: dict[str, str] = {}
        self.unlocked_by: dict[str, str] = {}  # the first pattern to unlock each name
        self._place = {lesson.id: n for n, lesson in enumerate(course.syllabus)}
        self._pattern_words: dict[str, str] = {}
        self._phrases: dict[str, list[tuple[str, str, list[TaggedToken]]]] = defaultdict(list)
        for lesson in course.syllabus:
            for pattern in lesson.patterns:
                self.lesson_of_pattern[pattern.id] = lesson.id
                for name in pattern.unlocks:
                    self.unlocked_by.setdefault(name, pattern.id)
                for word in pattern.words:
                    self._pattern_words.setdefault(word.lower(), pattern.id)
            for item in lesson.items:
                self.lesson_of_item[item.id] = lesson.id
                kind = kind_of(item, tokeniser.tables)
                lexemes = tokeniser.dictionary.lexemes.get(item.id)
                if not lexemes or kind == "word" or lexemes[0].is_variant:
                    self._add_phrase(item.id, kind, item.text)

    def needs(self, tokens: Tokens, taught: Container[str] | None = None) -> Needs:
        """What the sentence needs. Where there is a choice, the lessons `taught` are drawn on."""
        sources = [source for _, source in self.sources(tokens, taught)]
        constructions = list(self._constructions(tokens, sources, taught))
        if (rejoined := self._rejoined(tokens)) is not tokens:
            together = [source for _, source in self.sources(rejoined, taught)]
            sources = min(sources, together, key=len)  # shorter only if it holds a phrase more
        patterns = [pattern for source in sources for pattern in source.patterns] + constructions
        return Needs(
            tuple(dict.fromkeys(source.item for source in sources if source.item)),
            tuple(dict.fromkeys(patterns)),
            tuple(dict.fromkeys(word for source in sources for word in source.untaught)),
        )

    def sources(
        self, tokens: Tokens, taught: Container[str] | None = None
    ) -> list[tuple[int, WordSource]]:
        """How each word is known, with its place among the words.

        What is taught goes first, and phrases go before words. Of items that are spelt alike, the
        winner is the one that the word before speaks for, then the newest lesson's own, and then
        the earliest.
        """
        words = words_of(tokens)
        newest = next((each for each in reversed(self._place) if taught and each in taught), None)
        best: dict[int, tuple[tuple[int, ...], list[tuple[int, WordSource]]]] = {
            len(words): ((0, 0, 0, 0, 0), [])
        }
        for start in reversed(range(len(words))):
            options = []
            for source in self._sources_at(words, start):
                rest_cost, rest = best[start + source.length]
                late, place = self._cost(source, taught)
                is_own = source.item is not None and self.lesson_of_item[source.item] == newest
                cost = (late, 1, not source.is_likely, not is_own, place)
                options.append((tuple(map(add, cost, rest_cost)), [(start, source), *rest]))
            best[start] = min(options, key=lambda option: option[0])
        return best[0][1]

    def pattern_for(self, reading: Reading) -> str | None:
        """The pattern that teaches how this form is made."""
        return next(reversed(self._form_source(reading).patterns), None)

    def _cost(self, source: WordSource, taught: Container[str] | None) -> tuple[int, int]:
        """How much of a source is not taught yet, and how late in the course it is complete."""
        lessons = [self.lesson_of_pattern[pattern] for pattern in source.patterns]
        lessons += [self.lesson_of_item[source.item]] if source.item else []
        late = sum(taught is not None and lesson not in taught for lesson in lessons)
        unknown = len(source.untaught) * (1 if source.item else 2)
        return late + unknown * _NEVER, max(map(self._place.__getitem__, lessons), default=0)

    def _rejoined(self, tokens: Tokens) -> Tokens:
        """The tokens with split phrases brought together: "turn it off" as "turn off it"."""
        for rule in self.tokeniser.tables.rejoining:
            tokens = next(rewrite(rule, tokens, "", self.tokeniser), tokens)
        return tokens

    def _add_phrase(self, item_id: str, kind: str, text: str) -> None:
        words = words_of(self.tokeniser.read(text))
        if kind == "noun" and len(words) > 1 and words[0].text in self.tokeniser.tables.articles:
            words = words[1:]
        if kind == "verb":
            words = [word for word in words if "ATTACHED" not in word.tags]
        if words:
            self._phrases[words[0].text].append((item_id, kind, words))

    def _sources_at(self, words: list[TaggedToken], start: int) -> Iterator[WordSource]:
        token = words[start]
        if "NAME" in token.tags:
            yield WordSource()
        if pattern := self._pattern_words.get(token.text.lstrip(ATTACHED)):
            yield WordSource(patterns=(pattern,))
        before = words[start - 1].tags if start else frozenset()
        likely = {tag for after, tag in self.tokeniser.tables.likely if before & {*after.split()}}
        for reading in token.readings:
            if reading.lexeme.item_id and not reading.lexeme.is_variant:
                yield self._form_source(reading)._replace(is_likely=bool(likely & reading.tags))
            elif reading.lexeme.kind == "verb" and (
                pattern := self._pattern_words.get(reading.lexeme.lemma)
            ):
                form = self._form_source(reading)  # a pattern's verb brings its forms along
                yield form._replace(item=None, patterns=(pattern, *form.patterns))
        for first in sorted({token.text, token.text.lstrip(ATTACHED), *token.lemmas}):
            for item_id, kind, phrase in self._phrases.get(first, ()):
                yield from self._phrase_sources(item_id, kind, phrase, words[start:])
        yield WordSource(untaught=(f'"{token.text.lstrip(ATTACHED)}"',))

    def _phrase_sources(
        self, item_id: str, kind: str, phrase: list[TaggedToken], words: list[TaggedToken]
    ) -> Iterator[WordSource]:
        """A phrase as it is taught, or with its verb conjugated or its noun in the plural."""
        if len(words) < len(phrase):
            return
        differing = [
            (word, own)
            for word, own in zip(words, phrase, strict=False)
            if word.text.lstrip(ATTACHED) != own.text.lstrip(ATTACHED)
        ]
        if not differing:
            yield WordSource(len(phrase), item_id)
        elif kind == "verb" and len(differing) == 1 and differing[0][1] is phrase[0]:
            for reading in words[0].readings:
                if reading.lexeme.kind == "verb" and reading.lexeme.lemma == phrase[0].text:
                    yield self._form_source(reading)._replace(length=len(phrase), item=item_id)
        elif kind == "noun" and (plural := self.unlocked_by.get("plural")):
            plurals = [(word.text, (f"{own.text}s", f"{own.text}es")) for word, own in differing]
            if all(text in forms for text, forms in plurals):
                yield WordSource(len(phrase), item_id, (plural,))

    def _form_source(self, reading: Reading) -> WordSource:
        lexeme, cell = reading.lexeme, reading.cell
        wanted = [[reading.needs]] if reading.needs else []
        if lexeme.kind == "verb" and "INFINITIVE" not in reading.tags and cell:
            tense = cell.partition(".")[0]
            own = [f"{lexeme.lemma}.{cell}", f"{lexeme.lemma}.{tense}"]
            wanted = [[cell, tense, *own], *([*names, *own] for names in wanted)]
        patterns, untaught = [], []
        for names in wanted:
            if found := [self.unlocked_by[name] for name in names if name in self.unlocked_by]:
                patterns.append(
                    min(found, key=lambda id_: self._place[self.lesson_of_pattern[id_]])
                )
            else:
                untaught.append(f'the form "{lexeme.forms[cell]}" ({names[0]})')
        return WordSource(1, lexeme.item_id, tuple(dict.fromkeys(patterns)), tuple(untaught))

    def _constructions(
        self, tokens: Tokens, sources: list[WordSource], taught: Container[str] | None
    ) -> Iterator[str]:
        """The patterns of its constructions, but for those that lie within a set phrase."""
        is_in_phrase = iter([each.length > 1 for each in sources for _ in range(each.length)])
        gap = self.tokeniser.token("…")
        outside = [gap if token.is_word and next(is_in_phrase) else token for token in tokens]
        for name, runs in self.tokeniser.tables.constructions.items():
            if (pattern := self.unlocked_by.get(name)) is None:
                continue  # a course need not teach every construction as a pattern
            is_taught = taught is not None and self.lesson_of_pattern[pattern] in taught
            if any(occurs(run, tokens if is_taught else outside) for run in runs):
                yield pattern
