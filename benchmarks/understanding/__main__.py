"""How often intents and notes are found, and whether unrelated talk triggers anything.

    python -m benchmarks.understanding [--misses] [FILE ...]

A file maps a course's id to labels, and each label to its phrasings, one a line:

    quiz food       an intent, with its target or its words
    note el-la      a question, with the notes that would answer it
    no note         a question about the language that no note answers
    nothing         talk that is not meant for the tutor
"""

import argparse
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import RootModel

from call_flows.tutor import REGISTRY
from call_flows.understanding.intents import Intent, understand
from curriculum.course import Course
from curriculum.datafile import read_data
from curriculum.language import plain
from curriculum.library import load_courses
from curriculum.retrieval import find_note

SETS = Path(__file__).parent / "sets"
TARGET = 0.9


class _Phrasings(RootModel[dict[str, dict[str, str]]]):
    pass


@dataclass(frozen=True, slots=True)
class Trial:
    text: str
    label: str
    got: str
    right: bool
    doubtful: bool
    cpu_ms: float

    @property
    def group(self) -> str:
        if self.label.startswith("note "):
            return "notes"
        return {"nothing": "unrelated talk", "no note": "no note"}.get(self.label, "intents")

    @property
    def wrong_note(self) -> bool:
        return self.got.startswith("note ") and not self.right


def trials(path: Path) -> Iterator[Trial]:
    courses = load_courses()
    for course_id, labels in read_data(path, _Phrasings).root.items():
        course = courses[course_id]
        _hear("why?", course, [])  # builds the indexes
        for label, lines in labels.items():
            for text in lines.splitlines():
                began = time.process_time()
                intent, got = _hear(text, course, list(courses.values()))
                cpu_ms = (time.process_time() - began) * 1000
                doubtful = intent is not None and not intent.confident
                yield Trial(text, label, got, _agrees(label, got), doubtful, cpu_ms)


def _hear(text: str, course: Course, courses: Sequence[Course]) -> tuple[Intent | None, str]:
    """The intent, and its label."""
    intent = understand(REGISTRY, text, course, courses)
    if intent is None:
        return None, "nothing"
    if intent.key == "question":
        note = find_note(intent.words, course)
        return intent, f"note {note.id}" if note else "no note"
    argument = "unknown" if intent.unknown_topic else intent.target or intent.words
    return intent, f"{intent.key} {plain(argument)}".strip()


def _agrees(label: str, got: str) -> bool:
    if label.startswith("note "):
        return got in (f"note {note_id}" for note_id in label.split()[1:])
    if label == "no note":
        return not got.startswith("note ")
    return got == plain(label)


def report(path: Path, show_misses: bool) -> bool:
    """Print the figures of one file, and say whether they meet the targets."""
    results = list(trials(path))
    total = Counter(trial.group for trial in results)
    right = Counter(trial.group for trial in results if trial.right)
    print(f"{path.name}: {len(results)} phrasings")
    for group, count in total.items():
        print(f"  {group:<16}{right[group]:>4} of {count:<4}{right[group] / count:>7.1%}")
    asked = total["intents"] + total["notes"]
    found = right["intents"] + right["notes"]
    if asked:
        print(f"  intents and notes together: {found / asked:.1%}")
    print(f"  right but doubtful: {sum(trial.right and trial.doubtful for trial in results)}")
    print(f"  wrong notes given: {sum(trial.wrong_note for trial in results)}")
    cpu_ms = sorted(trial.cpu_ms for trial in results)
    print(f"  CPU ms a phrasing: mean {statistics.mean(cpu_ms):.2f}, most {cpu_ms[-1]:.2f}")
    for trial in results if show_misses else ():
        if not trial.right:
            print(f"    {trial.text!r}: {trial.got}, not {trial.label}")
    quiet = right["unrelated talk"] == total["unrelated talk"]
    return quiet and all(right[group] >= TARGET * total[group] for group in ("intents", "notes"))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="*", type=Path, default=sorted(SETS.glob("*.yaml")))
    parser.add_argument("--misses", action="store_true", help="list what was misunderstood")
    arguments = parser.parse_args()
    if not all([report(path, arguments.misses) for path in arguments.files]):  # noqa: C419
        sys.exit(f"Below target: {TARGET:.0%} of intents and of notes, and no unrelated talk.")


if __name__ == "__main__":
    main()
