"""What a learner may have meant by words that hold fillers, false starts and corrections."""

from collections.abc import Iterator, Sequence

from curriculum.grammar.tokens import TaggedToken, Tokeniser, Tokens, words_of
from curriculum.language import Language

_MOST_WORDS = 30  # in an attempt that is searched for a fresh start
_LONGEST_MARKER = 3  # words
_MOST_WORDS_TAKEN_BACK = 4


class Attempts:
    def __init__(self, tokeniser: Tokeniser, own: Language) -> None:
        """`own` is the learner's language."""
        self._tokeniser = tokeniser
        taught = tokeniser.dictionary.language
        self._corrections = self._sounds((*taught.corrections, *own.corrections))
        self._fillers = self._sounds((*taught.fillers, *own.fillers))
        shortened = [short for short, full in own.contractions.items() if full in own.carriers]
        self._lead_ins = self._sounds((*own.carriers, *shortened, *own.fillers, *own.backchannels))

    def readings(self, tokens: Tokens) -> Iterator[Tokens]:
        """The words as they stand, without their padding, and as each fresh start leaves them."""
        yield tokens
        if (bare := self._without_padding(tokens)) != tokens and words_of(bare):
            yield (tokens := bare)
        if len(words_of(tokens)) <= _MOST_WORDS:
            yield from self._restarts(tokens)

    def _without_padding(self, tokens: Tokens) -> Tokens:
        """Without "um" anywhere, or "I think it's" in front."""
        sound = self._tokeniser.sound
        kept = [
            token
            for token in tokens[1:]
            if "FILLER" not in token.tags
            and (token.readings or sound([token]) not in self._fillers)
        ]
        while length := self._lead_in(kept):
            kept = kept[length:]
        return (tokens[0], *kept)

    def _lead_in(self, tokens: Sequence[TaggedToken]) -> int:
        """How many tokens at the start only lead up to the attempt."""
        for length in range(min(_LONGEST_MARKER, len(tokens) - 1), 0, -1):
            words = words_of(tokens[:length])
            is_foreign = not all(word.readings for word in words)
            if not words or (is_foreign and self._tokeniser.sound(words) in self._lead_ins):
                return length
        return 0

    def _restarts(self, tokens: Tokens) -> Iterator[Tokens]:
        for cut in range(2, len(tokens)):
            if not tokens[cut].is_word:
                continue
            before, after = words_of(tokens[:cut]), tokens[cut:]
            marker = self._marker(before)
            is_set_off = not tokens[cut - 1].is_word
            if marker and is_set_off:
                before = before[:-marker]
            elif marker and "NEGATION" in before[-1].tags:
                continue  # "quiero no comer" is a fault, and no correction
            firsts = words_of(after)[:2]
            is_marked = bool(marker) and is_set_off
            if is_marked or (before and any(_is_alike(before[0], word) for word in firsts)):
                yield (tokens[0], *after)
            # Only the end is said again: "quiero un té, no, un café", "quiero co... comer".
            for kept in range(max(1, len(before) - _MOST_WORDS_TAKEN_BACK), len(before)):
                is_stammer = before[kept:] == words_of(after)[: len(before) - kept]
                if is_marked or is_stammer or (is_set_off and _is_alike(before[kept], after[0])):
                    yield (tokens[0], *before[:kept], *after)

    def _marker(self, words: list[TaggedToken]) -> int:
        """The length of the "no" or "I mean" that ends these words and follows some others."""
        lengths = range(min(_LONGEST_MARKER, len(words) - 1), 0, -1)
        sound = self._tokeniser.sound
        return next((n for n in lengths if sound(words[-n:]) in self._corrections), 0)

    def _sounds(self, phrases: Sequence[str]) -> set[str]:
        return {self._tokeniser.sound(self._tokeniser.read(each, heard=True)) for each in phrases}


def _is_alike(tried: TaggedToken, again: TaggedToken) -> bool:
    """Whether the second is another go at the first: another form of it, or the whole of it."""
    is_broken_off = not tried.readings and again.text.startswith(tried.text)
    both_articles = "ARTICLE" in tried.tags & again.tags
    return is_broken_off or both_articles or not tried.lemmas.isdisjoint(again.lemmas)
