"""Loads the tutor's own phrases, which are data for each language that it explains in.

A line is prose: words of the taught language stand in [square brackets]. `{slots}` are filled
in when it is said, and `|` cuts a sentence into parts that are rendered, and so reused, apart.

A course's own wording may leave any key out, so that it outlasts the adding of a line here. For
the same reason a key is never removed or renamed, and never given other slots.
"""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from pydantic import field_validator

from curriculum import LANGUAGE_FOLDERS
from curriculum.datafile import CurriculumError, Data, DataFile, read_data

_REFERENCE_LANGUAGE = "en"
SLOT = re.compile(r"\{(\w+)\}")

_Entries = dict[str, tuple[str, ...]]


class Topic(Data):
    """One file of a wording."""

    lines: _Entries = {}  # noqa: RUF012 (each with its variants, which are said in turn)
    words: _Entries = {}  # noqa: RUF012 (what picks an entry from a list)

    @field_validator("lines", "words", mode="before")
    @classmethod
    def _one_or_many(cls, entries: object) -> object:
        if not isinstance(entries, dict):
            return entries
        return {
            key: [said] if isinstance(said, str) else said for key, said in entries.items() if said
        }


class Wording(Topic):
    language: str
    in_english: tuple[str, ...] = ()  # the keys that nobody has put into its language
    reworded: tuple[str, ...] = ()  # the keys of a bundled wording that a course has changed

    def slots(self, key: str) -> set[str]:
        return {slot for variant in self.lines[key] for slot in SLOT.findall(variant)}

    def language_of(self, key: str) -> str:
        return _REFERENCE_LANGUAGE if key in self.in_english else self.language


@cache
def load_wording(language: str) -> Wording:
    """The bundled phrases for learners who speak this language."""
    if not (topics := [read_data(path, Topic) for path in _bundled_files(language)]):
        spoken = ", ".join(sorted(each.parent.name for each in LANGUAGE_FOLDERS.glob("*/wording")))
        raise CurriculumError(
            f"the tutor cannot explain in {language!r}; set learner_language to one of {spoken}, "
            f"or add wordings/{language}.yaml to the course's folder"
        )
    return _joined(language, topics)


def own_wording(language: str, files: Iterable[DataFile]) -> Wording:
    """Merge a course's phrases over the bundled ones of that language, and those over English."""
    bundled: list[Topic] = [load_wording(language)] if _bundled_files(language) else []
    own = _joined(language, [*bundled, *map(_checked, files)])
    english = load_wording(_REFERENCE_LANGUAGE)
    lacking = [key for key in english.lines if key not in own.lines]
    lacking += [f"words.{key}" for key in english.words if key not in own.words]
    changed = [
        key for each in bundled for key, said in each.lines.items() if own.lines[key] != said
    ]
    return _joined(language, [english, own], in_english=tuple(lacking), reworded=tuple(changed))


def _bundled_files(language: str) -> list[Path]:
    return sorted((LANGUAGE_FOLDERS / language / "wording").glob("*.yaml"))


def _joined(language: str, topics: list[Topic], **keys: tuple[str, ...]) -> Wording:
    return Wording(
        language=language,
        lines={key: said for topic in topics for key, said in topic.lines.items()},
        words={key: said for topic in topics for key, said in topic.words.items()},
        **keys,
    )


def _checked(file: DataFile) -> Topic:
    topic, english = file.read(Topic), load_wording(_REFERENCE_LANGUAGE)
    for section in ("lines", "words"):
        for key, variants in getattr(topic, section).items():
            if key not in getattr(english, section):
                message = f"the tutor has no `{key}` among its {section}; correct or remove it"
                raise file.error((section, key), message)
            if not all(any(map(str.isalnum, variant)) for variant in variants):
                raise file.error((section, key), f"there is no word in `{key}`; fill it in")
    for key, variants in topic.lines.items():
        slots = english.slots(key)
        if any(set(SLOT.findall(variant)) != slots for variant in variants):
            wanted = ", ".join(f"{{{slot}}}" for slot in sorted(slots)) or "no slots"
            raise file.error(("lines", key), f"`{key}` has other slots; give it {wanted}")
    return topic
