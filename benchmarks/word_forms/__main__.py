"""Check every form that the grammar tables make against Hunspell, which we did not write.

Needs Debian's `hunspell`, `hunspell-es` and `hunspell-en-us`; the product uses none of them.
It lists the forms that Hunspell lacks, and fails if more than a few verb forms are among them.
A spelling list shows that a form exists, but not that it stands in the right tense and person.
"""

import os
import subprocess
import sys

from curriculum.grammar import grammar_of
from curriculum.library import load_courses

DICTIONARIES = {"es": "es_MX", "en": "en_US"}
MOST_UNKNOWN_VERB_FORMS = 0.002  # Hunspell lacks a few rare ones, such as "olamos"


def unknown_words(words: list[str], dictionary: str) -> list[str]:
    """The words that Hunspell does not know, even with a capital."""
    done = subprocess.run(
        ["hunspell", "-i", "utf-8", "-d", dictionary, "-l"],
        input="\n".join(word.upper() for word in words),
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        check=True,
        timeout=60,
    )
    return done.stdout.lower().split()


def main() -> int:
    courses, failed = load_courses(), False
    for code, name in DICTIONARIES.items():
        dictionary = grammar_of(courses[code]).dictionary
        verb_forms = {form for verb in dictionary.verbs.values() for form in verb.forms.values()}
        unknown = unknown_words(words := list(dictionary), name)
        print(f"{code}: {len(unknown)} of {len(words)} forms unknown: {' '.join(unknown)}")
        failed |= len(verb_forms & {*unknown}) > MOST_UNKNOWN_VERB_FORMS * len(verb_forms)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
