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
        if first == group.words[0]:
            forms += (f"{article} {rest}" for article in group.words[1:])
        elif not group.gender:
            forms.append(f"{group.words[0]} {rest}")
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


def answer_beginning(answer: str, code: str) -> str:
    """A hint to speak: the first words, or one word's first syllable. Empty if that is all of it."""
    tongue = language(code)
    words = _ASIDE.sub("", answer).strip("¿¡?!. ").split()
    lead = words[:1] if len(words) > 1 and tongue.articles_like(words[0].lower()) else []
    rest = words[len(lead) :]
    if len(rest) > 1:
        return " ".join(lead + rest[: len(rest) // 2]).rstrip(",")
    vowels = re.escape(tongue.vowels)
    syllable = vowels and re.match(f"[^{vowels}]*[{vowels}]++(?=.)", "".join(rest), re.IGNORECASE)
    return " ".join([*lead, syllable[0]] if syllable else lead)


@lru_cache(maxsize=4096)
def accepted_words(answer: str, code: str) -> tuple[tuple[str, ...], ...]:
    """The words of every form that passes, the unlikely ones too."""
    tongue = language(code)
    forms = [words for form in answer_forms(answer, code) if (words := tongue.words(form))]
    if forms and not tongue.articles_like(forms[0][0]):
        for order, group in enumerate(tongue.articles):
            # Nouns with a gender are taught with it. Other words take the default: "el lunes".
            if not group.gender or (order == 0 and len(forms[0]) == 1):
                forms += [(article, *forms[0]) for article in group.words]
    return tuple(forms)


@lru_cache(maxsize=4096)
def accepted_sounds(answer: str, code: str) -> frozenset[str]:
    sound = language(code).word_sound
    return frozenset("".join(map(sound, words)) for words in accepted_words(answer, code)) - {""}
