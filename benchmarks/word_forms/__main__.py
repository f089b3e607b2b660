"""Check the courses' words against Hunspell, which we did not write.

It checks every form that the grammar tables make, and every word of the lessons and scenes in the
taught language. It lists the words that Hunspell lacks, and fails if a lesson or scene has one, or
if more than a few verb forms are among them. A spelling list shows that a form exists, but not
that it stands in the right tense and person.

Needs Debian's `hunspell`, `hunspell-es` and `hunspell-en-us`; the product uses none of them.
"""

import os
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator

from curriculum.course import Course
from curriculum.grammar import grammar_of
from curriculum.library import load_courses

DICTIONARIES = {"es": "es_MX", "en": "en_US"}
MOST_UNKNOWN_VERB_FORMS = 0.002  # Hunspell lacks a few rare ones, such as "olamos"
# The fields of lessons and scenes that are in the taught language.
TAUGHT_FIELDS = ("text", "variants", "answers", "again", "recall")
# Right words that Hunspell lacks. Each was read in its sentence before it was listed here.
RIGHT_ANYWAY = {
    "es": "max texas toby chau tiquete lléveme préndelo pruébalo tomarle vámonos",
    "en": "",
}
WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
SLOT = re.compile(r"\{[^{}]*\}")


def unknown_words(words: Iterable[str], dictionary: str) -> list[str]:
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


def taught_texts(value: object, field: str = "") -> Iterator[str]:
    """The texts in the taught language anywhere in the data, but for patterns' typical errors."""
    if isinstance(value, dict):
        for name, inner in value.items():
            if name != "error":
                yield from taught_texts(inner, name)
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from taught_texts(inner, field)
    elif isinstance(value, str) and field in TAUGHT_FIELDS:
        yield SLOT.sub("", value)


def tables_pass(course: Course, hunspell: str) -> bool:
    dictionary = grammar_of(course).dictionary
    verb_forms = {form for verb in dictionary.verbs.values() for form in verb.forms.values()}
    unknown = unknown_words(words := list(dictionary), hunspell)
    print(f"{course.id} tables: {len(unknown)} of {len(words)} forms unknown: {' '.join(unknown)}")
    return len(verb_forms & {*unknown}) <= MOST_UNKNOWN_VERB_FORMS * len(verb_forms)


def texts_pass(course: Course, hunspell: str) -> bool:
    texts = list(taught_texts([each.model_dump() for each in (*course.lessons, *course.scenes)]))
    words = sorted({word.lower() for text in texts for word in WORD.findall(text)})
    unknown = unknown_words(words, hunspell)
    names = " ".join(grammar_of(course).dictionary.tables.names).lower()
    wrong = sorted({*unknown} - {*names.split(), *RIGHT_ANYWAY[course.id].split()})
    print(
        f"{course.id} texts: {len(unknown)} of {len(words)} words in {len(texts)} texts unknown, "
        f"{len(wrong)} of them neither names nor listed as right: {' '.join(wrong)}"
    )
    return not wrong


def main() -> int:
    courses = load_courses()
    passed = [
        check(courses[code], hunspell)
        for code, hunspell in DICTIONARIES.items()
        for check in (tables_pass, texts_pass)
    ]
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
