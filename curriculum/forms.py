"""Derives the forms of an answer that are right without being listed in the course."""

import re
from collections.abc import Iterable
from functools import lru_cache

from curriculum.language import language
from curriculum.notation_tables import notation

_LONGEST_NOUN_WORDS = 3  # "fin de semana"
_REMARK = re.compile(r"\s*\([^)]*\)")  # "you (formal)"
_ANSWERS_IN_PLAY = 512  # in all the calls of a worker


@lru_cache(_ANSWERS_IN_PLAY)
def answer_forms(answer: str, code: str) -> tuple[str, ...]:
    """List the forms that a recogniser should expect, with and without an article or pronoun."""
    lang = language(code)
    answer = _REMARK.sub("", answer).strip() or answer
    first, _, rest = answer.partition(" ")
    first = first.lstrip("¿¡").lower()
    # A noun's article is optional, but that of a sentence is not.
    is_sentence = answer[:1].isupper() and len(rest.split()) > _LONGEST_NOUN_WORDS
    if rest and ((lang.articles_like(first) and not is_sentence) or first in lang.pronouns):
        return answer, rest
    if rest:
        return answer, *(f"{pronoun} {answer}" for pronoun in _subjects(answer, code))
    return (answer,)


def answer_beginning(answer: str, code: str) -> str:
    """Give a hint: the answer's first words or first syllable. Empty if that would be all of it."""
    lang = language(code)
    words = _REMARK.sub("", answer).strip("¿¡?!. ").split()
    lead = words[:1] if len(words) > 1 and lang.articles_like(words[0].lower()) else []
    rest = words[len(lead) :]
    if len(rest) > 1:
        return " ".join(lead + rest[: len(rest) // 2]).rstrip(",")
    vowels = re.escape(lang.vowels)
    syllable = vowels and re.match(f"[^{vowels}]*[{vowels}]++(?=.)", "".join(rest), re.IGNORECASE)
    return " ".join([*lead, syllable[0]] if syllable else lead)


@lru_cache(_ANSWERS_IN_PLAY)
def accepted_words(answer: str, code: str) -> tuple[tuple[str, ...], ...]:
    """List the words of every form that is graded right, starting with the form as written."""
    lang = language(code)
    forms = [words for form in answer_forms(answer, code) if (words := lang.words(form))]
    if not forms:
        return ()
    written = forms[0]
    group = lang.articles_like(written[0]) if len(written) > 1 else None
    if group is None:
        # A noun with a gender is taught with it. A bare word takes only a sure one: "el lunes".
        articles = [word for each in lang.articles if not each.gender for word in each.words]
        if len(written) == 1 and lang.articles and _takes_first_article(written[0], code):
            articles.append(lang.articles[0].words[0])
        forms += _with_articles(articles, written, code)
        forms += ((pronoun, *written) for pronoun in _subjects(answer, code))
    elif written[0] == group.words[0] or not group.gender:
        # "La mesa" may be "una mesa", but "un poco" may not be "el poco".
        forms += _with_articles(group.words, written[1:], code)
    return tuple(dict.fromkeys(forms))


@lru_cache(_ANSWERS_IN_PLAY)
def accepted_sounds(answer: str, code: str) -> frozenset[str]:
    sound = language(code).word_sound
    return frozenset("".join(map(sound, words)) for words in accepted_words(answer, code)) - {""}


def _takes_first_article(word: str, code: str) -> bool:
    rules = notation(code)
    if word in language(code).numbers.values():
        return True
    is_open = rules.either_gender and re.search(rules.either_gender, word)
    return bool(rules.first_article and re.search(rules.first_article, word) and not is_open)


def _with_articles(
    articles: Iterable[str], words: tuple[str, ...], code: str
) -> list[tuple[str, ...]]:
    only_before = language(code).only_before
    return [(each, *words) for each in articles if re.match(only_before.get(each, ""), words[0])]


def _subjects(answer: str, code: str) -> list[str]:
    lang = language(code)
    said = " ".join(lang.words(answer))
    if said in lang.numbers.values() or "," in answer:
        return []
    return [pronoun for pronoun, fits in lang.pronouns.items() if fits and re.match(fits, said)]
