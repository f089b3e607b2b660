"""The faulty wordings of a sentence that learners are likeliest to say."""

from collections.abc import Iterator
from itertools import chain, zip_longest

from curriculum.grammar.rewriting import rewrite
from curriculum.grammar.tokens import TaggedToken, Tokeniser, Tokens


def slips(tokens: Tokens, meaning: str, tokeniser: Tokeniser) -> Iterator[Tokens]:
    """Sentences with one thing changed, the likeliest first. Some may happen to be right."""
    for rule in tokeniser.tables.slips:
        yield from rewrite(rule, tokens, meaning, tokeniser)
    by_word = [
        [(*tokens[:n], tokeniser.token(text), *tokens[n + 1 :]) for text in _neighbours(token)]
        for n, token in enumerate(tokens)
    ]
    # Each word's nearest form comes before any word's second nearest.
    yield from filter(None, chain.from_iterable(zip_longest(*by_word)))
    if sum(token.is_word for token in tokens) > 2:
        yield from ((*tokens[:n], *tokens[n + 1 :]) for n, t in enumerate(tokens) if t.is_word)


def _neighbours(token: TaggedToken) -> list[str]:
    """The word's forms that differ from it in one feature, and its dictionary form."""
    reading = next((each for each in token.readings if each.cell), None)
    if reading is None:
        return []
    own, forms = reading.cell.split("."), reading.lexeme.forms
    same_tense = [text for cell, text in forms.items() if cell.split(".")[0] == own[0]]
    same_person = [text for cell, text in forms.items() if cell.split(".")[1:] == own[1:]]
    if reading.lexeme.kind == "verb" and len(own) == 1:
        same_person = [*list(forms.values())[:3], *same_person]
    texts = dict.fromkeys([*same_tense[:3], reading.lexeme.lemma, *same_person[:3], *same_tense])
    return [text for text in texts if text != token.text]
