"""Finds which columns of a word list hold the words, their meanings and their classes."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from app.core.errors import UserError
from app.learning.files.choices import Choices
from app.learning.files.layout import Columns, DoubtError, Layout, heading_words, quoted
from curriculum.course import Course
from curriculum.language import language
from curriculum.lexicon import language_identifier
from curriculum.names import names_for
from curriculum.notation.marks import labels_in

TEXT, MEANING = "text", "meaning"

_SIDES = {TEXT: ("word",), MEANING: ("meaning", "translation")}  # their keys in names.yaml
_CLEAR_SHARE = 0.25  # of a column's words, by which one language leads the other
_FEWEST_TELLING_WORDS = 10


class _Heading(NamedTuple):
    code: str | None = None  # the language that it names
    side: str | None = None


def is_header(course: Course, cells: Sequence[str]) -> bool:
    return all(_headed(course, cells).values())


def is_half_a_header(course: Course, cells: Sequence[str]) -> bool:
    """Whether one cell is surely a heading, as in "Verbo, Inglés" but not "inglés, English"."""
    languages, translations = names_for("language"), names_for("translation")
    words = [word for cell in cells for word in heading_words(cell)]
    for cell in cells:
        heading = _heading(cell, course)
        if heading.code and sum(languages.get(word) == heading.code for word in words) <= 1:
            return bool({*heading_words(cell)} & languages.keys())
        if heading.side and {*heading_words(cell)} & translations.keys():
            return sum(word in translations for word in words) == 1
    return False


def word_columns(layout: Layout, course: Course, choices: Choices) -> tuple[Columns, list[str]]:
    """The columns of the words and of their meanings, and notes on that. Raises DoubtError."""
    chosen = layout.chosen_columns(choices)
    if len(chosen) == len(_SIDES):
        return chosen, []
    if layout.doubt:
        raise DoubtError(layout.doubt)
    cells = layout.header.cells if layout.header else ()
    headed = _headed(course, cells)
    _check_course(course, cells, headed)
    if twice := next((each for each in headed.values() if len(each) > 1), None):
        names = " and ".join(quoted(cells[n]) for n in twice[:2])
        raise DoubtError(f"the columns {names} are in one language")
    known = {
        side: each[0] for side, each in headed.items() if each and each[0] not in chosen.values()
    }
    known |= chosen
    is_fixed = bool(chosen) or any(_heading(cells[n], course).code for n in known.values())
    columns, notes = _completed(layout, course, known), []
    if not layout.header:
        first = layout.rows[0]
        notes.append(f"It has no header, so line {first.line} is a word: {quoted(*first.cells)}.")
    unread = {*layout.usual_columns, *(layout.header.filled if layout.header else ())}
    if unread := unread - {*columns.values(), *label_columns(layout, course, columns)}:
        names = ", ".join(
            cells[n] if cells[n:] and cells[n] else str(n + 1) for n in sorted(unread)
        )
        notes.append(f"These columns were passed by: {quoted(names)}.")
    if _are_counts(layout, columns, course):
        raise DoubtError("one of its columns seems to hold counts or ranks, and not words")
    if is_fixed:
        return columns, notes
    text, meaning = (_leaning(layout, columns[side], course) for side in _SIDES)
    if text.is_clear and meaning.is_clear and (text.lead > 0) == (meaning.lead > 0):
        raise DoubtError("its words and their meanings seem to be in one language")
    if meaning.lead > text.lead + 1:
        number = columns[MEANING] + 1
        notes.append(f"The sides were swapped, since column {number} looks like {course.title}.")
        return {TEXT: columns[MEANING], MEANING: columns[TEXT]}, notes
    return columns, notes


def label_columns(layout: Layout, course: Course, taken: Columns) -> list[int]:
    """The other columns that give each word's class or gender: "nf", "verb" or "la"."""
    others = (n for n in range(layout.width) if n not in taken.values())
    return [n for n in others if _is_mostly([cell_labels(c, course) for c in layout.sample(n)])]


def cell_labels(cell: str, course: Course) -> frozenset[str]:
    groups = [language(course.language).articles_like(word) for word in cell.lower().split("/")]
    genders = [group.gender for group in groups if group and group.gender]
    if len(genders) < len(groups):
        return labels_in(re.sub(r"[()]", " ", cell))
    return frozenset(("noun", *genders, *["plural"] * cell.endswith("s")))


def _completed(layout: Layout, course: Course, known: Columns) -> Columns:
    """Add the columns that no heading names, from among those that hold words."""
    wanted = [side for side in _SIDES if side not in known]
    free = [n for n in layout.usual_columns if n not in known.values()]
    for is_beside_the_point in (_is_labels, _is_codes):
        rest = [n for n in free if not is_beside_the_point(layout.sample(n), course)]
        free = rest if len(rest) >= len(wanted) else free
    if len(free) < len(wanted):
        raise DoubtError("found no two columns")
    columns = known | dict(zip(wanted, free, strict=False))
    if wanted and len(free) > len(wanted):
        one, other = sorted((_leaning(layout, n, course).lead for n in columns.values()), key=abs)
        rivals = (_leaning(layout, n, course).lead for n in free[len(wanted) :])
        is_only_one_known = other and not one and all(each * other >= 0 for each in rivals)
        is_ragged = not (layout.table.has_exact_cells or layout.header)
        if is_ragged or not (one * other < 0 or is_only_one_known):
            count = len(layout.usual_columns)
            raise DoubtError(f"it has {count} columns and no header that says which is which")
    return columns


def _are_counts(layout: Layout, columns: Columns, course: Course) -> bool:
    """Whether one side is all digits, though the other has no number's name."""
    one, other = sorted((layout.sample(n) for n in columns.values()), key=_are_digits)
    names = {name for code in course.codes for name in language(code).numbers.values()}
    named = sum(not names.isdisjoint(cell.lower().split()) for cell in one)
    return _are_digits(other) and 10 * named < len(one)


def _are_digits(cells: list[str]) -> bool:
    return len(cells) >= _FEWEST_TELLING_WORDS and all(map(str.isdecimal, cells))


def _is_labels(cells: list[str], course: Course) -> bool:
    return _is_mostly([cell_labels(cell, course) for cell in cells])


def _is_codes(cells: list[str], _: Course) -> bool:
    """Whether a column holds ranks, ids, links or bullets."""
    return _is_mostly(
        [re.fullmatch(r"\W*|\S*[\d_]\S*|\S+[/:.]\S{3,}\.\w+", cell) for cell in cells]
    )


def _is_mostly(findings: Sequence[object]) -> bool:
    return 5 * sum(map(bool, findings)) > 3 * len(findings)


class _Leaning(NamedTuple):
    lead: int  # words of the taught language, less those of the learner's
    is_clear: bool


def _leaning(layout: Layout, column: int, course: Course) -> _Leaning:
    words = [w for cell in layout.sample(column) for w in cell.split()]
    codes = Counter(map(language_identifier(course).language_of, words))
    lead = codes[course.language] - codes[course.learner_language]
    return _Leaning(lead, abs(lead) >= max(_FEWEST_TELLING_WORDS, _CLEAR_SHARE * len(words)))


def _headed(course: Course, cells: Sequence[str]) -> dict[str, list[int]]:
    """The columns that each side's headings name. A language's name outranks "word"."""
    headings = [_heading(cell, course) for cell in cells]
    found = {
        side: [n for n, each in enumerate(headings) if each.code == wanted]
        for side, wanted in ((TEXT, course.language), (MEANING, course.learner_language))
    }
    plain = [(n, each.side) for n, each in enumerate(headings) if each.side and not each.code]
    has_language = any(found.values())
    for side, columns in found.items():
        columns += [] if columns else [n for n, each in plain if each == side][:1]
        columns += [] if columns or not has_language else [n for n, _ in plain][:1]
    return found


def _check_course(course: Course, cells: Sequence[str], headed: dict[str, list[int]]) -> None:
    foreign = [cell for cell in cells if _heading(cell, course).code not in (None, *course.codes)]
    named = [
        side for side, each in headed.items() if each and _heading(cells[each[0]], course).code
    ]
    if foreign and len(named) < len(_SIDES):
        raise UserError(
            f"it has a column {quoted(foreign[0])}, but the course is {course.title}; "
            "choose the list's course"
        )


def _heading(cell: str, course: Course) -> _Heading:
    """The language and the side that a cell names, if it says nothing else."""
    code, side = None, None
    names = names_for("language") | dict.fromkeys(heading_words(course.title)[:1], course.language)
    for word in heading_words(cell):
        sides = [each for each, keys in _SIDES.items() if any(word in names_for(k) for k in keys)]
        if word in names:
            code = names[word]
        elif sides:
            side = sides[0]
        elif word in course.codes:
            code = code or word
        elif word not in names_for("list_padding"):
            return _Heading()
    return _Heading(code, side)
