"""Writes out other endings and articles: "el/la pintor(a)" is "el pintor" and "la pintora"."""

import re
from functools import cache

from curriculum.language import language
from curriculum.notation_tables import notation

# `gathered` joins a word's forms with this, so that no later step splits them.
_JOIN = "\x1f"
_WORD = re.compile(r"[^\W\d_]+")
_NEXT_ENDING = re.compile(r"\s?\(([\w/, -]+)\)|(?:\s?[/,]\s?-?|\s-)(\w+)")
_END_OF_AN_ALTERNATIVE = re.compile(r"\s*(?:$|[,;/(.!?])")
_GATHERED = re.compile(rf"\w+(?:{_JOIN}\w+)+")


def gathered(text: str, code: str) -> str:
    """The text with each word that has other endings made into one token, for `spread`."""
    text, done, at = _article_first(text, code), "", 0
    while word := _WORD.search(text, at):
        forms, end = [word[0]], word.end()
        while (found := _NEXT_ENDING.match(text, end)) and (more := _forms(word[0], found, code)):
            forms, end = forms + more, found.end()
        done, at = done + text[at : word.start()] + _JOIN.join(forms), end
    return done + text[at:]


def spread(text: str, code: str) -> list[str]:
    """One text for each ending, with its article made to agree."""
    if _JOIN not in text:
        return [text]
    lang, tokens = language(code), [each.split(_JOIN) for each in _GATHERED.findall(text)]
    words = [forms for forms in tokens if not lang.articles_like(forms[0].lower())]
    if not words:
        return [_nth(text, n) for n in range(max(map(len, tokens)))]
    first, texts = words[0], []
    is_feminine = [bool(re.search(notation(code).feminine_ending, form)) for form in first]
    for n in range(max(map(len, words))):
        at = min(n, len(first) - 1)
        gender = ("masculine", "feminine")[is_feminine[at]] if len({*is_feminine}) > 1 else None
        plurals = [form.endswith("s") and form != first[0] for form in first]
        plural = plurals[at] if any(plurals) and not first[0].endswith(("as", "os")) else None
        before = re.search(rf"([\w{_JOIN}]+) (?={first[0]}{_JOIN})", text)
        if before is None or not lang.articles_like(before[1].split(_JOIN)[0].lower()):
            texts.append(_nth(text, n))
            continue
        for article in before[1].split(_JOIN):
            agreed = agreeing(article, code, gender, plural)
            texts.append(_nth(text[: before.start(1)] + agreed + text[before.end(1) :], n))
    return list(dict.fromkeys(texts))


def agreeing(article: str, code: str, gender: str | None, plural: bool | None) -> str:
    """The article in another gender or number. A gender's singular group comes first."""
    lang = language(code)
    own = lang.articles_like(article.lower())
    if own is None or not own.gender:
        return article
    if plural is None:
        plural = own is not next(each for each in lang.articles if each.gender == own.gender)
    groups = [each for each in lang.articles if each.gender == (gender or own.gender)]
    agreed = groups[-plural].words[own.words.index(article.lower())]
    return agreed.capitalize() if article.istitle() else agreed


@cache
def any_article(code: str) -> str:
    """A regular expression for one of the language's articles."""
    words = [word for group in language(code).articles for word in group.words]
    return rf"(?i:{'|'.join(words) or '(?!)'})\b"


def _nth(text: str, n: int) -> str:
    return _GATHERED.sub(lambda found: found[0].split(_JOIN)[: n + 1][-1], text)


def _article_first(text: str, code: str) -> str:
    """Move an article from after its noun or out of brackets: "cumbre, la", "(la) nieve"."""
    one = any_article(code)
    articles = rf"{one}(?:\s?[/,]\s?{one})?"
    text = re.sub(rf"^\(({articles})\)\s*", r"\1 ", text)
    # In "abuelo, la" it is an ending, and in "listen (to)" a preposition.
    is_gendered = any(group.gender for group in language(code).articles)
    bracketed = rf"\s?\(({articles})\)" if is_gendered else "(?!)()"
    after = re.fullmatch(rf"(?!{one})([^,(]+?)(?:(?<!lo), ({articles})|{bracketed})", text)
    return f"{after[2] or after[3]} {after[1]}" if after else text


def _forms(word: str, found: re.Match[str], code: str) -> list[str]:
    """The word with each ending that follows it. Empty if what follows is something else."""
    lang, rest = language(code), found.string[found.end() :]
    endings = re.findall(r"\w+", found[1] or found[2])
    is_last = bool(_END_OF_AN_ALTERNATIVE.match(rest))
    if lang.articles_like(word.lower()):
        others = [e if lang.articles_like(e.lower()) else word + e for e in endings]
        return others if all(lang.articles_like(each.lower()) for each in others) else []
    may_be_a_word = bool(found[2]) and "-" not in found[0]
    stands_apart = re.search("[ ,]", found[0]) or lang.articles_like(found[2] or "")
    if may_be_a_word and stands_apart and not is_last:
        return []  # "despacio / a paso lento", "el abuelo/la abuela"
    if found[0].startswith(" (") and word.lower() in notation(code).no_endings:
        return []  # "junto (a)"
    forms = [_with_ending(word, ending, code) for ending in endings]
    return [form for form in forms if form] if all(forms) else []


def _with_ending(word: str, ending: str, code: str) -> str | None:
    for pattern, replacement in notation(code).endings:
        form, count = re.subn(pattern, replacement, f"{word}-{ending}".lower())
        if count:
            return form.capitalize() if word.istitle() else form
    return None
