"""Rewriting a sentence by a rule of the language's tables.

A rule's `to` lists what takes the place of the matched run. `$2` is what the second test matched,
`$2>estar` the same form of another verb, and `$2>infinitive` another form of the same word.
`~$2` attaches pronouns to the word before, and `-$2` sets them apart. `SUBJECT` is each pronoun
that fits the verb and the meaning. Anything else is a word.
"""

import re
from collections.abc import Iterator
from itertools import product

from curriculum.grammar.matching import Match, find
from curriculum.grammar.tables import Rule
from curriculum.grammar.tokens import ATTACHED, TaggedToken, Tokeniser, Tokens

_REFERENCE = re.compile(r"([~-]?)\$(\d)(?:>(.+))?")


def rewrite(rule: Rule, tokens: Tokens, meaning: str, tokeniser: Tokeniser) -> Iterator[Tokens]:
    """Each sentence that one use of the rule makes."""
    if not holds(rule.if_meaning, meaning):
        return
    if rule.unless_meaning and holds(rule.unless_meaning, meaning):
        return
    for match in find(rule.match, tokens):
        for template in rule.to:
            choices = [_fill(part, match, tokens, meaning, tokeniser) for part in template.split()]
            for parts in product(*choices):
                middle = (token for part in parts for token in part)
                yield (*tokens[: match[0]], *middle, *tokens[match[-1] :])


def holds(expression: str, meaning: str) -> bool:
    return re.search(expression, meaning, re.IGNORECASE) is not None


def other_form(token: TaggedToken, wanted: str, tokeniser: Tokeniser) -> TaggedToken | None:
    """The word in the cell `wanted`, or else the verb `wanted` in the word's own cell."""
    verb = tokeniser.dictionary.verbs.get(wanted)
    for reading in token.readings:
        text = verb.forms.get(reading.cell) if verb else reading.lexeme.forms.get(wanted)
        if text:
            return tokeniser.token(text)
    return None


def _fill(
    part: str, match: Match, tokens: Tokens, meaning: str, tokeniser: Tokeniser
) -> list[Tokens]:
    if part == "SUBJECT":
        return [(tokeniser.token(each),) for each in _subjects(match, tokens, meaning, tokeniser)]
    if not (reference := _REFERENCE.fullmatch(part)):
        return [(tokeniser.token(part),)]
    mark, number, wanted = reference.groups()
    found = tokens[match[int(number) - 1] : match[int(number)]]
    if wanted:
        changed = other_form(found[0], wanted, tokeniser) if found else None
        return [(changed,)] if changed else []
    if mark:
        prefix = ATTACHED if mark == ATTACHED else ""
        return [tuple(tokeniser.token(prefix + each.text.lstrip(ATTACHED)) for each in found)]
    return [found]


def _subjects(match: Match, tokens: Tokens, meaning: str, tokeniser: Tokeniser) -> list[str]:
    verb = next(token for token in tokens[match[0] + 1 : match[-1]] if "FINITE" in token.tags)
    said = {token.text for token in tokens}
    return [
        pronoun
        for pronoun, subject in tokeniser.tables.subjects.items()
        if any({"FINITE", subject.person} <= tags for tags in verb.tag_sets)
        and holds(subject.if_meaning, meaning)
        and not any(
            other in said and each.person == subject.person
            for other, each in tokeniser.tables.subjects.items()
        )
    ]
