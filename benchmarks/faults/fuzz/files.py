"""Sound courses, word lists and rosters, and damaged copies of them."""

import copy
import csv
import io
import re
import zipfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import openpyxl
import yaml

import curriculum
from benchmarks.faults.fuzz import mutation

Rows = Sequence[Sequence[str]]

WORDS: Rows = (
    ("Spanish", "English"),
    ("el niño", "boy"),
    ("el caballo / el corcel", "horse (animal)"),
    ("¿Qué tal?", "How's it going?"),
    ("son las 9:00", "it is nine"),
)
PUPILS: Rows = (
    ("First name", "Surname", "Mobile"),
    ("Ana", "Núñez", "(202) 555-0123"),
    ("Ben", "O'Hara", "+1 202 555 0124"),
)

_BUNDLED = Path(curriculum.__file__).parent
_HEADINGS = ("", "", "", "Week 3\n\n", "sep=;\n", "#separator:tab\n#html:true\n#tags column:3\n")
_COURSE = """
course.yaml: {id: garden, title: Garden, language: qab, learner_language: en, lessons: [trees]}
lessons/trees.yaml:
  id: trees
  title: trees
  aim: Let's learn about [as árvores].
  topics: [plants]
  items:
    - {id: tree, text: a árvore, meaning: tree, variants: [o pé], note: "It takes [a]."}
    - {id: flower, text: a flor, meaning: flower, other_meanings: [bloom], cue: What has petals?}
    - {id: two, text: dois, meaning: two, example: {text: Dois gatos., meaning: Two cats.}}
notes.yaml:
  notes: [{id: gender, questions: ["Why is it [a flor]?"], answer: It is feminine.}]
scenes/florist.yaml:
  id: florist
  title: the florist
  setting: I sell flowers.
  goal: Buy one.
  beats:
    - {id: offer, text: "Uma flor?", meaning: "A flower?",
       branches: [{text: Sim., meaning: Yes., to: sold}]}
    - {id: sold, text: Obrigado., meaning: Thank you., reaches_goal: true}
wordings/en.yaml:
  lines: {praise_repeat: [Good., Fine.], say_it: "Say: [{text}].", ask: "What is | {meaning}?"}
  words: {quiz: [quiz, a test], review: review}
"""
_PATTERN_SIGNS = (
    *"()[]<>{}|*+?~_^$\\",
    *("a{99999999999}", r"(\w+)+\d", "[[:alpha:]]", "(?i)", "(?<=a*)", r"\9", r"\g<a>", "(a)"),
    *("{hour:>999999999}", "{hour.x}", "{0}", "{minute:02}"),
)
_CLOCK = {
    "signs": [["horas?", "h"]],
    "whole_hour": "{hour} horas",
    "with_minutes": "{hour} e {minute:02}",
    "day_parts": {"0": "da manhã", "12": "da tarde"},
}


def course(chance: Random) -> dict[str, bytes]:
    """A course's files by their paths, of which one is damaged."""
    trees = _sound_course()
    files = {name: _as_yaml(tree) for name, tree in trees.items()}
    name = chance.choice([*trees, "lessons/trees.yaml", "languages/qab.yaml"])
    if chance.random() < 0.25:
        return files | {name: mutation.of_bytes(files[name], chance)}
    return files | {name: _as_yaml(mutation.of_tree(trees[name], chance))}


def course_with_a_bad_pattern(chance: Random) -> dict[str, bytes]:
    """A course's files, with damage to an expression, a phrasing or a format of its language."""
    trees = copy.deepcopy(_sound_course())
    language = trees["languages/qab.yaml"]
    holder, key = chance.choice(
        (
            (chance.choice(language["sounds"]), chance.choice((0, 0, 1))),
            (language["pronouns"], "eu"),
            (language["intents"]["repeat"], chance.choice(("alone", "within"))),
            (language["clock"], chance.choice(("whole_hour", "with_minutes"))),
        )
    )
    sign = chance.choice(_PATTERN_SIGNS) * chance.choice((1, 1, 1, 2, 600))
    holder[key] = chance.choice((sign, sign + holder[key], holder[key] + sign))
    return {name: _as_yaml(tree) for name, tree in trees.items()}


def table(rows: Rows, chance: Random, workbook_share: float) -> bytes:
    """The rows as a text file or a workbook, with damage to their cells or to the file."""
    damages_cells = chance.random() < 0.6
    cells = [list(row) for row in rows[chance.random() < 0.3 :]]
    for _ in range(chance.randint(1, 2) if damages_cells else 0):
        row = chance.choice(cells)
        column = chance.randrange(len(row))
        row[column] = mutation.of_text(row[column], chance)
    if chance.random() < workbook_share:
        return _workbook(cells) if damages_cells else _with_a_part_damaged(_workbook(cells), chance)
    text = io.StringIO(newline="")
    text.write(chance.choice(_HEADINGS))
    csv.writer(text, delimiter=chance.choice(",,;\t"), escapechar="\\").writerows(cells)
    data = text.getvalue().encode(chance.choice(("utf-8", "utf-8", "utf-16", "cp1252")), "replace")
    return data if damages_cells else mutation.of_bytes(data, chance)


@cache
def _sound_course() -> dict[str, Any]:
    language = yaml.load((_BUNDLED / "languages/pt/language.yaml").read_bytes(), yaml.CBaseLoader)
    trees: dict[str, Any] = yaml.load(_COURSE, yaml.CBaseLoader)
    return trees | {"languages/qab.yaml": language | {"clock": _CLOCK}}


def _as_yaml(tree: Any) -> bytes:
    saved: bytes = yaml.dump(tree, Dumper=yaml.CSafeDumper, encoding="utf-8", allow_unicode=True)
    return saved


def _workbook(cells: Rows) -> bytes:
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in cells:
        book.worksheets[0].append([re.sub(r"[\0-\x1f\uffff]", " ", cell) for cell in row])
    book.save(file)
    return file.getvalue()


def _with_a_part_damaged(workbook: bytes, chance: Random) -> bytes:
    file = io.BytesIO()
    name = chance.choice(("xl/worksheets/sheet1.xml",) * 3 + ("xl/workbook.xml", "xl/styles.xml"))
    with zipfile.ZipFile(io.BytesIO(workbook)) as whole:
        parts = {each: whole.read(each) for each in whole.namelist()}
    if chance.random() < 0.5:
        parts[name] = mutation.of_bytes(parts[name], chance)
    else:  # an attribute, such as a cell's address or type
        value = chance.choice(list(re.finditer(rb'(?<==")[^"]{1,12}(?=")', parts[name])))
        new = chance.choice((b"XFD1048576", b"A99999999", b"9" * 9, b"-1", b"0", b"d", b"n", b"e"))
        parts[name] = parts[name][: value.start()] + new + parts[name][value.end() :]
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for each, content in parts.items():
            archive.writestr(zipfile.ZipInfo(each), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()
