"""The wordings of an answer that are right without being listed."""

import re
from functools import lru_cache

from curriculum.language import language

_ASIDE = re.compile(r"\s*\([^)]*\)")


def answer_forms(answer: str, code: str) -> tuple[str, ...]:
    """The answer as written, then with and without its optional article or pronoun."""
    tongue = language(code)
    answer = _ASIDE.sub("", answer).strip() or answer
    first, _, rest = answer.partition(" ")
    first = first.lstrip("¿¡").lower()
    forms = [answer]
    if rest and (group := tongue.articles_like(first)):
        forms.append(rest)
        # "la mesa" may be "una mesa", but "un poco" may not be "el poco".
        if first == group.words[0] or not group.gender:
            forms += (f"{article} {rest}" for article in group.words if article != first)
    elif rest and first in tongue.pronouns:
        forms.append(rest)
    else:
        said = " ".join(tongue.words(answer))
        forms += (
            f"{pronoun} {said}"
            for pronoun, fits in tongue.pronouns.items()
            if fits and re.match(fits, said)
        )
    return tuple(forms)


@lru_cache(maxsize=4096)
def accepted_words(answer: str, code: str) -> tuple[tuple[str, ...], ...]:
    """The words of every form that passes, the unlikely ones too."""
    tongue = language(code)
    forms = [words for form in answer_forms(answer, code) if (words := tongue.words(form))]
    if forms and len(forms[0]) == 1 and tongue.articles:
        # Nouns are taught with their article. Other words take the default one: "el lunes".
        forms += [(article, *forms[0]) for article in tongue.articles[0].words]
    return tuple(forms)


@lru_cache(maxsize=4096)
def accepted_sounds(answer: str, code: str) -> frozenset[str]:
    sound = language(code).word_sound
    return frozenset("".join(map(sound, words)) for words in accepted_words(answer, code)) - {""}
