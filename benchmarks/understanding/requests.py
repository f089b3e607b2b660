"""Whether the tutor does what a good tutor would, for things said in the middle of a lesson.

A file has the columns `course`, `said` and `expected`. The last gives the acceptable outcomes in
the words of `_OUTCOMES`, with bars between them.
"""

import csv
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from benchmarks.teaching.school import text_of
from benchmarks.understanding.lesson import MidLesson
from call_flows.contract.changes import LeftForTeacher
from call_flows.contract.events import Spoke
from call_flows.contract.replies import Reply
from curriculum.verdict import Verdict

# What the tutor may do for each outcome: a command, with its subject if only that one will do.
_ONE_LINE = ("remark", "small_talk", "tired", "discouraged", "tell")
_OUTCOMES = {
    "a scene": ("role_play",),
    "callback": ("call_later", "daily_call"),
    "dispute": ("dispute",),
    "encouragement": ("discouraged", "frustrated"),
    "faster": ("faster",),
    "forgets": ("forget_me",),
    "gives the answer": ("dont_know",),
    "gives the meaning": ("meaning",),
    "gives the word": ("translation",),
    "go back": ("leave one",),
    "goodbye": ("goodbye",),
    "grammar note": ("note",),
    "harder or another lesson": ("too_easy", "next_lesson", "lessons", "set_level"),
    "help": ("menu", "hint", "repeat", "suggest"),
    "hint": ("hint",),
    "honest no": ("cannot",),
    "how much is left": ("what_is_left",),
    "less English": ("language_mix",),
    "less praise": ("less_praise",),
    "less Spanish": ("language_mix",),
    "listen only": ("listen",),
    "menu": ("menu",),
    "more time": ("more_time",),
    "one human line": _ONE_LINE,
    "progress": ("progress",),
    "quiz": ("quiz", "weak_quiz", "recent_quiz"),
    "remembers": ("tell", "goal"),
    "repeat": ("repeat",),
    "review": ("review",),
    "say in parts": ("in_parts",),
    "says it is an AI": ("who_are_you",),
    "scene again": ("scene_again",),
    "short session": ("time_limit",),
    "skip": ("skip",),
    "slower": ("slower",),
    "speaking check": ("placement",),
    "spell": ("spell",),
    "tells what it remembers": ("remembered",),
    "to the teacher": ("left for the teacher", "teacher"),
    "use in a sentence": ("example",),
    "verb forms": ("word_form",),
    "wait": ("wait",),
    "what have we done": ("so_far",),
}
# These change nothing, and leave the learner where they were.
_IDLE = (*_ONE_LINE, "nothing", "cannot", "left for the teacher")


class Mark(StrEnum):
    SERVED = "served"
    CONFIRMED = "served once the learner says yes"
    MISSED = "not served, and nothing done"
    WRONG = "a wrong action"


class Marked(NamedTuple):
    course: str
    said: str
    heard: str
    expected: str
    did: str
    mark: Mark
    reply: str


Speak = Callable[[str, MidLesson], Spoke]


def typed(text: str, _: MidLesson) -> Spoke:
    return Spoke(text)


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    if unknown := {each for row in rows for each in row["expected"].split("|")} - {*_OUTCOMES}:
        raise SystemExit(f"{path}: these outcomes are not known: {', '.join(sorted(unknown))}")
    return rows


def play(
    rows: list[dict[str, str]], lessons: Mapping[str, MidLesson], speak: Speak = typed
) -> Iterator[Marked]:
    for row in rows:
        lesson = lessons[row["course"]]
        spoke = lesson.with_guesses(speak(row["said"], lesson))
        reply = lesson.now.reply_to(spoke)
        did = _deed(lesson, spoke, reply)
        good = {deed for each in row["expected"].split("|") for deed in _OUTCOMES[each]}
        is_good = did in good or (did.split()[0] in good and not did.endswith(" off"))
        if "confirm" in reply.move:
            mark = Mark.CONFIRMED if is_good else Mark.MISSED
        else:
            is_idle = did in _IDLE or did.split()[0] in _IDLE
            mark = Mark.SERVED if is_good else Mark.MISSED if is_idle else Mark.WRONG
        yield Marked(
            row["course"], row["said"], spoke.text, row["expected"], did, mark, text_of(reply)
        )


def _deed(lesson: MidLesson, spoke: Spoke, reply: Reply) -> str:
    request = lesson.tutor.interpret(spoke).request
    if reply.verdict not in (None, Verdict.UNHEARD) and request is None:
        return "graded"
    if request is None:
        return "nothing"
    if request.command == "unclear":
        return "cannot" if request.subject else "nothing"
    if "the note" in reply.why:
        return "note"
    if any(isinstance(change, LeftForTeacher) for change in reply.changes):
        return "left for the teacher"
    return f"{request.command} {request.subject}".strip()


def report(title: str, results: list[Marked], show: str) -> Counter[Mark]:
    """Print the figures. `show` lists `all` the replies, or the `misses`."""
    counts = Counter(result.mark for result in results)
    print(f"{title}: {len(results)} things said")
    for mark in Mark:
        by_course = Counter(each.course for each in results if each.mark is mark)
        split = ", ".join(f"{course} {count}" for course, count in sorted(by_course.items()))
        print(f"  {mark:<36}{counts[mark]:>4}{counts[mark] / len(results):>7.1%}  {split}")
    for each in results:
        if show == "all" or (show == "misses" and each.mark in (Mark.MISSED, Mark.WRONG)):
            heard = f", heard as {each.heard!r}" if each.heard != each.said else ""
            print(f"    {each.mark.name} {each.said!r}{heard} [{each.expected}]: {each.did}")
            print(f"      {each.reply}")
    return counts
