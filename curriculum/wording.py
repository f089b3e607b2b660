"""The tutor's own phrases, kept as data for each language it explains in.

A line is prose: words of the taught language stand in [square brackets]. `{slots}` are filled
in when it is said, and `|` cuts a sentence into parts that are rendered, and so reused, apart.
"""

import re
from functools import cache
from pathlib import Path

from pydantic import field_validator

from curriculum.datafile import CurriculumError, Data, read_data

_FOLDER = Path(__file__).parent / "wordings"
_REFERENCE_LANGUAGE = "en"
SLOT = re.compile(r"\{(\w+)\}")


class Wording(Data):
    lines: dict[str, tuple[str, ...]]  # each with its variants, which are said in turn
    words: dict[str, tuple[str, ...]] = {}  # noqa: RUF012 (what picks an entry from a list)

    @field_validator("lines", "words", mode="before")
    @classmethod
    def _one_or_many(cls, entries: object) -> object:
        if not isinstance(entries, dict):
            return entries
        return {key: [said] if isinstance(said, str) else said for key, said in entries.items()}

    def slots(self, key: str) -> set[str]:
        return {slot for variant in self.lines[key] for slot in SLOT.findall(variant)}


_added: dict[str, Wording] = {}


def add_wordings(folder: Path) -> None:
    """Make a folder's wordings known: each a file `<code>.yaml`, or a folder `<code>` of them."""
    for path in sorted({*folder.glob("*.yaml"), *(f.parent for f in folder.glob("*/*.yaml"))}):
        if (_FOLDER / path.stem).exists():
            raise CurriculumError(f"{path}: this wording is built in; remove the file")
        _added[path.stem] = read_wording(path)


def load_wording(language: str) -> Wording:
    """The tutor's phrases for learners who speak this language."""
    return _added.get(language) or _built_in(language)


@cache
def _built_in(language: str) -> Wording:
    folder = _FOLDER / language
    if not folder.is_dir():
        spoken = ", ".join(sorted(each.name for each in _FOLDER.iterdir()))
        raise CurriculumError(
            f"the tutor cannot explain in {language!r}; set learner_language to one of {spoken}, "
            f"or add wordings/{language}.yaml to the course's folder"
        )
    return read_wording(folder)


def read_wording(path: Path) -> Wording:
    """A file, or a folder with a file for each topic. It must have English's keys and slots."""
    files = sorted(path.glob("*.yaml")) if path.is_dir() else [path]
    topics = [read_data(file, Wording) for file in files]
    wording = Wording(
        lines={key: said for topic in topics for key, said in topic.lines.items()},
        words={key: said for topic in topics for key, said in topic.words.items()},
    )
    if path == _FOLDER / _REFERENCE_LANGUAGE:
        return wording
    reference = load_wording(_REFERENCE_LANGUAGE)
    for section, ours, theirs in (
        ("lines", wording.lines, reference.lines),
        ("words", wording.words, reference.words),
    ):
        if missing := [key for key in theirs if not ours.get(key)]:
            raise CurriculumError(f"{path}: {section} lacks {missing[0]!r}; add it")
        if unknown := [key for key in ours if key not in theirs]:
            raise CurriculumError(f"{path}: {section} has the unknown {unknown[0]!r}; remove it")
    for key, variants in wording.lines.items():
        slots = reference.slots(key)
        if any(set(SLOT.findall(variant)) != slots for variant in variants):
            wanted = ", ".join(f"{{{slot}}}" for slot in sorted(slots)) or "no slots"
            raise CurriculumError(f"{path}: the line {key!r} has other slots; give it {wanted}")
    return wording
