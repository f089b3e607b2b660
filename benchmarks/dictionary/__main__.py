"""Measure the dictionary: how many common words it has, and whether others agree with it.

It lists what is missing and each disagreement, and fails if a target is missed. A disagreement is
often no fault, since the other dictionaries are small and lean to Spain and Britain.

Needs Debian's `apertium-eng-spa`, `dict-freedict-eng-spa`, `dict-freedict-spa-eng`, `hunspell`,
`hunspell-es` and `hunspell-en-us`, and PyPI's `wordfreq` and `simplemma`. The product uses none.
"""

import argparse
import random
import sys
from collections.abc import Sequence

from benchmarks.dictionary import references
from curriculum.bilingual import dictionary
from curriculum.bilingual.inflecting import cited, forms_of, gender_of

COMMONEST, SAMPLE = 5000, 400
LEAST_COVERED, LEAST_AGREED, LEAST_GRAMMAR_AGREED = 0.95, 0.8, 0.99
# Apertium's tags for our tenses and persons.
TAGS = {
    "present": "<pri>", "preterite": "<ifi>", "imperfect": "<pii>", "future": "<fti>",
    "conditional": "<cni>", "subjunctive": "<prs>", "command": "<imp>", "gerund": "<ger>",
    "participle": "<pp>", "infinitive": "<inf>", "past": "<past>",
    "1s": "<p1><sg>", "2s": "<p2><sg>", "3s": "<p3><sg>", "1p": "<p1><pl>", "3p": "<p3><pl>",
}  # fmt: skip


def report(what: str, total: int, misses: Sequence[str]) -> float:
    share = 1 - len(misses) / total
    print(f"{what}: {total - len(misses)} of {total}, {share:.1%}\n  {'; '.join(misses)}\n")
    return share


def coverage(source: str, target: str) -> float:
    look_up, words = dictionary(source, target).look_up, references.commonest(source, COMMONEST)
    missing = [word for word in words if all(each.is_guess for each in look_up(word))]
    return report(f"{source}: commonest words that are found", len(words), missing)


def agreement(source: str, target: str, seed: int) -> float:
    """Whether the translation that the tutor says first is one of the others' for that word."""
    ours = dictionary(source, target)
    words = sorted({cited(each.text, source).word for each in ours.headwords})
    theirs = references.translations([word for word in words if " " not in word], source)
    misses = []
    for word in random.Random(seed).sample(sorted(theirs), SAMPLE):
        first = ours.look_up(word)[0].headword.translations[0]
        bare = cited(first, target).word
        if not {bare, bare.removesuffix("se")} & theirs[word]:
            misses.append(f"{word} = {first} ({', '.join(sorted(theirs[word])[:3])})")
    return report(f"{source}: first translations that agree", SAMPLE, misses)


def genders() -> float:
    texts = {each.text for each in dictionary("es", "en").headwords if each.kind == "noun"}
    for each in dictionary("en", "es").headwords:
        texts.update(each.translations if each.kind == "noun" else ())
    nouns = sorted(text for text in texts if text.count(" ") == 1)
    analysed = references.analyses([cited(each, "es").word for each in nouns], "es")
    known = [(noun, " ".join(its)) for noun, its in zip(nouns, analysed, strict=True)]
    known = [(noun, its) for noun, its in known if "<n>" in its]
    misses = [
        noun
        for noun, its in known
        if f"<n><{gender_of(noun, 'es')[0]}>" not in its and "<n><mf>" not in its
    ]
    return report("es: genders that agree", len(known), misses)


def verb_forms(source: str, target: str) -> float:
    """Whether Apertium reads each form as that verb, in that tense and person."""
    verbs = [each.text for each in dictionary(source, target).headwords if each.kind == "verb"]
    made = {
        (forms["infinitive"].text, cell, form.text)
        for forms in (forms_of(verb, "verb", source) for verb in verbs)
        for cell, form in forms.items()
        if " " not in form.text
    }
    rows = sorted(made)
    analysed = references.analyses([text for _, _, text in rows], source)
    agrees = {}
    for (verb, cell, text), its in zip(rows, analysed, strict=True):
        tags = "".join(TAGS.get(part, "") for part in cell.split("."))
        agrees[verb, cell, text] = any(e.startswith(f"{verb}<v") and tags in e for e in its)
    known = {verb for (verb, cell, _), ok in agrees.items() if ok and cell == "infinitive"}
    judged = {row: ok for row, ok in agrees.items() if row[0] in known}
    misses = [f"{text} ({verb} {cell})" for (verb, cell, text), ok in judged.items() if not ok]
    return report(f"{source}: forms of {len(known)} verbs that agree", len(judged), misses)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="of the random samples")
    seed, passed = parser.parse_args().seed, [genders() >= LEAST_GRAMMAR_AGREED]
    for source, target in (("es", "en"), ("en", "es")):
        passed.append(coverage(source, target) >= LEAST_COVERED)
        passed.append(agreement(source, target, seed) >= LEAST_AGREED)
        passed.append(verb_forms(source, target) >= LEAST_GRAMMAR_AGREED)
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
