"""Finds the kind of a bare word, and the article of a bare noun. It never guesses one to teach."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from curriculum.bilingual import dictionary
from curriculum.course import Kind
from curriculum.grammar.morphology import first_replacement
from curriculum.grammar.tables import tables_for
from curriculum.language import language
from curriculum.notation.endings import agreeing
from curriculum.notation_tables import notation

_GENDERS = ("masculine", "feminine")
_LONGEST_NOUN_WORDS = 3


class WordClass(NamedTuple):
    kind: Kind | None = None
    articles: tuple[str, ...] = ()
    is_sure: bool = False  # if not, the articles pass but are not taught


class _Sense(NamedTuple):
    kind: Kind
    article: str
    meanings: tuple[str, ...]


def class_of(
    word: str, meanings: Sequence[str], labels: frozenset[str], code: str, other_code: str
) -> WordClass:
    """Go by the teacher's labels, then by the dictionary, and last by the word's ending."""
    word = word.lower()
    if len(word.split()) > _LONGEST_NOUN_WORDS or not re.fullmatch(r"[\w -]+", word):
        return WordClass()
    senses, is_plural = _senses(word, code, other_code)
    wanted = _keys(meanings, other_code) if senses else set()
    meant = [each for each in senses if wanted & _keys(each.meanings, other_code)]
    kinds = {each.kind for each in meant or senses}
    genders = [each for each in _GENDERS if each in labels]
    is_noun = "noun" in labels or (genders and kinds <= {"noun"})
    if genders and is_noun and word not in language(code).function_words:
        plural = "plural" in labels or is_plural or _seems_plural(word, meanings, bool(senses))
        if plural is not None:
            return WordClass("noun", _articles(word, genders, plural, code), is_sure=True)
    nouns = [each for each in meant or senses if each.kind == "noun"]
    if nouns and (kinds == {"noun"} or "noun" in labels):
        articles = tuple(dict.fromkeys(each.article for each in nouns if each.article))
        if is_plural:
            articles = tuple(_plural(each, word, code) for each in articles)
        if not meant and re.search(notation(code).either_gender or "(?!)", word):
            return WordClass()  # the dictionary may have "la cura" where "el cura" is meant
        is_a_name = any(each.meanings[0][0].isupper() for each in nouns)  # "enero", "lunes"
        return WordClass("noun" if meant else None, articles, bool(meant) and not is_a_name)
    if meant and nouns:
        return WordClass(
            None, tuple(each.article for each in nouns if each.article and not is_plural)
        )
    if senses and "noun" not in labels:
        return WordClass(meant[0].kind if meant and len(kinds) == 1 else None)
    kinds = _kinds_of_meanings(meanings, other_code, code)
    if kinds and "noun" not in {*kinds, *labels}:
        return WordClass("adjective" if kinds == {"adjective"} and " " not in word else None)
    return _by_ending(word, meanings, code)


def _kinds_of_meanings(meanings: Sequence[str], code: str, other_code: str) -> set[Kind]:
    """What the translations of an unknown word are. One such as "he has" is no noun."""
    kinds, index = set[Kind](), _index(code, other_code)
    for meaning in (each.partition("(")[0].strip().lower() for each in meanings):
        kinds.update(sense.kind for sense in index.get(meaning, ()))
        first = meaning.partition(" ")[0]
        if first in notation(code).joiners and first not in language(code).articles[0].words:
            kinds.add("word")
    return kinds


def _senses(word: str, code: str, other_code: str) -> tuple[list[_Sense], bool]:
    """The dictionary's senses of a word, and whether it is their plural."""
    index = _index(code, other_code)
    if word in index:
        return index[word], False
    singular = first_replacement(word, tables_for(code).singular)
    senses = [each for each in index.get(singular, []) if each.kind in ("noun", "adjective")]
    if senses:
        return senses, True
    masculine = index.get(re.sub(r"as?$", "o", word), [])
    return [each for each in masculine if each.kind == "adjective"], False


@cache
def _index(code: str, other_code: str) -> dict[str, list[_Sense]]:
    lang, index = language(code), defaultdict(list)
    for each in dictionary(code, other_code).headwords:
        first, _, rest = each.text.lower().partition(" ")
        group = lang.articles_like(first) if rest and each.kind in ("noun", "verb") else None
        article = first if group and group.gender else ""
        index[rest if group else each.text.lower()].append(
            _Sense(each.kind, article, each.translations)
        )
    return dict(index)


def _keys(meanings: Iterable[str], code: str) -> set[str]:
    """Keys that are equal for "lawyers", "the lawyer" and "lawyer (law)"."""
    lang, keys = language(code), set()
    for meaning in meanings:
        words = lang.words(meaning.partition("(")[0])
        words = words[1:] if words[1:] and lang.articles_like(words[0]) else words
        keys.add(" ".join(lang.stem(re.sub("ies$", "y", word)) for word in words))
    return keys


def _seems_plural(word: str, meanings: Sequence[str], is_known: bool) -> bool | None:
    """None if it cannot be told, as of "paraguas" and "vacaciones"."""
    if not re.search("[aeo]s$", word.split()[0]):
        return False
    return True if re.search("[^siu]s$", meanings[0]) and not is_known else None


def _articles(word: str, genders: Iterable[str], plural: bool, code: str) -> tuple[str, ...]:
    groups = language(code).articles
    if not (groups and groups[0].gender):
        return ()
    if not plural and re.search(notation(code).takes_other_article or "(?!)", word):
        return (groups[0].words[0],)
    return tuple(agreeing(groups[0].words[0], code, each, plural) for each in genders)


def _plural(article: str, word: str, code: str) -> str:
    """The plural of "el" is "los", but not in "las aguas"."""
    singular = first_replacement(word, tables_for(code).singular)
    is_feminine = singular.endswith("a") and re.search(notation(code).takes_other_article, singular)
    return agreeing(article, code, "feminine" if is_feminine else None, plural=True)


def _by_ending(word: str, meanings: Sequence[str], code: str) -> WordClass:
    rules, head = notation(code), word.split()[0]
    plural = _seems_plural(word, meanings, is_known=False)
    singular = first_replacement(head, tables_for(code).singular) if plural else head
    if plural is None or " " in word or re.search(rules.either_gender or "(?!)", singular):
        return WordClass()
    likely = () if re.search(rules.first_article or "(?!)", word) else rules.likely_genders
    for endings, is_sure in ((rules.sure_genders, True), (likely, False)):
        if gender := next((g for g, ending in endings if re.search(ending, singular)), None):
            articles = _articles(word, [gender], plural, code)
            return WordClass("noun" if is_sure else None, articles, is_sure)
    return WordClass()
