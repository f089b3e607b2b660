"""Every natural way of saying a sentence, derived by rule from the way that it is written."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from curriculum.course import Item
from curriculum.grammar.dictionary import Lexeme, Reading
from curriculum.grammar.matching import find
from curriculum.grammar.needs import Tagger
from curriculum.grammar.rewriting import holds, other_form, rewrite
from curriculum.grammar.tables import FormsOfAddress, Rule
from curriculum.grammar.tokens import ATTACHED, TaggedToken, Tokeniser, Tokens, words_of

_MAX_FORMS = 500  # bounds the work on a long sentence; the plainest forms are made first
_OTHER_GENDER = {"m": "f", "f": "m"}


def accepted_forms(
    texts: Sequence[str], meaning: str, tagger: Tagger, rules: Sequence[Rule]
) -> list[Tokens]:
    """The tokens of each right wording, with those of `texts` first."""
    tokeniser = tagger.tokeniser
    steps: list[Callable[[Tokens], Iterable[Tokens]]] = [
        partial(_with_variants, tagger=tagger),
        partial(_with_variants, tagger=tagger),  # for a sentence with two regional words
        partial(_in_other_address, meaning=meaning, tokeniser=tokeniser),
        partial(_in_other_gender, meaning=meaning, tokeniser=tokeniser),
        partial(_in_other_address, meaning=meaning, tokeniser=tokeniser),  # in that gender too
        *(partial(rewrite, rule, meaning=meaning, tokeniser=tokeniser) for rule in rules),
    ]
    forms = {_key(tokens): tokens for tokens in map(tokeniser.read, texts)}
    for n, step in enumerate(steps):
        # Each step gets its share, so that many regional words cannot crowd out the later rules.
        room = _MAX_FORMS * (n + 1) // len(steps)
        for tokens in list(forms.values()):
            if len(forms) >= room:
                break
            for made in step(tokens):
                forms.setdefault(_key(made), made)
    return list(forms.values())


def written_forms(forms: Iterable[Tokens], tokeniser: Tokeniser) -> list[str]:
    """The forms as text, each with its contractions and without."""
    texts: list[str] = []
    for tokens in forms:
        short = full = tokeniser.write(tokens)
        for pattern, replacement in tokeniser.tables.contracting:
            short = re.sub(pattern, replacement, short)
        texts += (short, full)
    return list(dict.fromkeys(texts))


def _key(tokens: Tokens) -> tuple[str, ...]:
    return tuple(token.text for token in tokens if token.is_word)


def _with_variants(tokens: Tokens, tagger: Tagger) -> Iterator[Tokens]:
    """With one item said by one of its variants, such as a regional word."""
    tokeniser = tagger.tokeniser
    places = [n for n, token in enumerate(tokens) if token.is_word]
    for start, source in tagger.sources(tokens):
        if source.item is None:
            continue
        first, end = places[start], places[start + source.length - 1] + 1
        item = tokeniser.dictionary.items[source.item]
        lexemes = tokeniser.dictionary.lexemes.get(item.id, [])
        own = [each for each in tokens[first].readings if lexemes and each.lexeme is lexemes[0]]
        if source.length == 1 and own and own[0].cell:
            for lexeme in lexemes[1:]:
                if _is_taught_in_the_plural(lexeme, item) != _is_taught_in_the_plural(
                    lexemes[0], item
                ):
                    continue  # "las personas" answers for "la gente", but "la persona" does not
                yield from _with_word(tokens, first, own[0], lexeme, tokeniser)
            continue
        said = _key(tokens[first:end])
        if said != _key(tokeniser.read(item.text)):
            continue
        for variant in item.variants:
            words = words_of(tokeniser.read(variant))
            is_padded = {*said} <= {*_key(tuple(words))} or {*said} >= {*_key(tuple(words))}
            # "El lunes" answers for "lunes", and "una" for "uno", but not inside a sentence.
            if not is_padded and "NUMBER" not in tokens[first].tags:
                yield (*tokens[:first], *words, *tokens[end:])


def _is_taught_in_the_plural(lexeme: Lexeme, item: Item) -> bool:
    return lexeme.kind == "noun" and lexeme.lemma not in " ".join(item.answers).lower().split()


def _with_word(
    tokens: Tokens, place: int, old: Reading, lexeme: Lexeme, tokeniser: Tokeniser
) -> Iterator[Tokens]:
    """With another word in the same form, and the words beside a noun agreeing with it."""
    if old.cell not in lexeme.forms:
        return
    changed = list(tokens)
    changed[place] = new = tokeniser.token(lexeme.forms[old.cell])
    new_tags = next(each.tags for each in new.readings if each.lexeme is lexeme)
    if lexeme.kind == "noun" and old.tags & {"M", "F"} != new_tags & {"M", "F"}:
        agreeing = [place - 1] if "DET" in tokens[place - 1].tags else []
        for n in range(place + 1, len(tokens)):
            if tokens[n].tags & {"NOUN", "EDGE"} and "ADJ" not in tokens[n].tags:
                break
            agreeing += [n] if "ADJ" in tokens[n].tags else []
        for n in agreeing:
            changed[n] = _other_gender(tokens[n], tokeniser) or tokens[n]
    yield tuple(changed)


def _other_gender(token: TaggedToken, tokeniser: Tokeniser) -> TaggedToken | None:
    for reading in token.readings:
        gender, _, number = reading.cell.partition(".")
        if gender in _OTHER_GENDER:
            return tokeniser.token(reading.lexeme.forms[f"{_OTHER_GENDER[gender]}.{number}"])
    return None


def _in_other_gender(tokens: Tokens, meaning: str, tokeniser: Tokeniser) -> Iterator[Tokens]:
    """As a speaker or listener of the other gender would have it, if the meaning allows."""
    tables = tokeniser.tables
    places = {match[-1] - 1 for run in tables.either_gender for match in find(run, tokens)}
    if not places:
        return
    is_fixed = holds(tables.gendered_meaning, meaning)
    changed = list(tokens)
    for place in places:
        # "I" and "you" have either gender, whoever else the sentence is about.
        verb = next(token for token in tokens[place::-1] if token.tags & {"VERB", "STOP"})
        if verb.tags & {"1S", "2S", "1P"} or not is_fixed:
            changed[place] = _other_gender(tokens[place], tokeniser) or tokens[place]
    yield tuple(changed)


def _in_other_address(tokens: Tokens, meaning: str, tokeniser: Tokeniser) -> Iterator[Tokens]:
    """With usted for tú, or tú for usted, unless the meaning says who is spoken to."""
    address = tokeniser.tables.address
    if address is None or holds(address.fixed_by, meaning):
        return
    if any(_is_familiar(token, address) for token in tokens):
        yield from _polite(tokens, address, tokeniser)
    else:
        yield _familiar(tokens, meaning, address, tokeniser)


def _is_familiar(token: TaggedToken, address: FormsOfAddress) -> bool:
    if token.text.lstrip(ATTACHED) in address.words:
        return True
    return address.familiar in token.tags and not token.tags & {address.polite, "NOUN", "DET"}


def _polite(tokens: Tokens, address: FormsOfAddress, tokeniser: Tokeniser) -> Iterator[Tokens]:
    """One form for each polite word that "te" can be."""
    verbs = [token for token in tokens if "VERB" in token.tags]
    if any("REFLEXIVE" in verb.tags for verb in verbs):
        choices = [0]
    else:
        choices = [1] if any("GUSTAR" in verb.tags for verb in verbs) else [1, 2, 3]
    for choice in choices:
        changed: list[TaggedToken] = []
        for token in tokens:
            mark = ATTACHED if "ATTACHED" in token.tags else ""
            if words := address.words.get(token.text.lstrip(ATTACHED)):
                polite = words[min(choice, len(words) - 1)]
                changed += (tokeniser.token(mark + word) for word in polite.split("_"))
            elif _is_familiar(token, address):
                changed.append(_in_person(token, address.familiar, address.polite, tokeniser))
            else:
                changed.append(token)
        yield tuple(changed)


def _familiar(
    tokens: Tokens, meaning: str, address: FormsOfAddress, tokeniser: Tokeniser
) -> Tokens:
    """The polite forms are also the third person's, so the meaning must show who is meant."""
    changed = list(tokens)
    verbs = [
        n
        for n, token in enumerate(tokens)
        if {address.polite, "FINITE"} <= token.tags and not token.tags & {"GUSTAR", "DET", "PREP"}
    ]
    is_subject = holds(tokeniser.tables.subjects[address.pronoun].if_meaning, meaning)
    has_pronoun = any(token.text == address.pronoun for token in tokens)
    if verbs and is_subject and (len(verbs) == 1 or has_pronoun):
        changed[verbs[0]] = _in_person(
            tokens[verbs[0]], address.polite, address.familiar, tokeniser
        )
    elif is_subject and not any("GUSTAR" in token.tags for token in tokens):
        return tokens
    if not holds(address.if_meaning, meaning) or holds(tokeniser.tables.gendered_meaning, meaning):
        return tokens if has_pronoun else tuple(changed)
    for n, token in enumerate(tokens):
        word = token.text.lstrip(ATTACHED)
        familiar = [each for each, polite in address.words.items() if word in polite[:2]]
        if familiar and (word != "se" or changed != list(tokens)):
            choice = familiar[-1] if "PREP" in tokens[n - 1].tags else familiar[0]
            changed[n] = tokeniser.token(token.text.removesuffix(word) + choice)
    return tuple(changed)


def _in_person(token: TaggedToken, old: str, new: str, tokeniser: Tokeniser) -> TaggedToken:
    for reading in token.readings:
        if old in reading.tags:
            cell = reading.cell.replace(old.lower(), new.lower())
            return other_form(token._replace(readings=(reading,)), cell, tokeniser) or token
    return token
