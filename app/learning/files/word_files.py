"""Reading a teacher's word list: which column is which, and what is wrong with each row."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import partial

from app.core.errors import UserError
from app.learning.files.layout import Columns, Layout, ParsedFile, heading_words, lay_out, quoted
from app.learning.files.misreading import WESTERN_LETTERS
from app.learning.files.tables import FileRow
from curriculum.course import Course
from curriculum.lexicon import language_identifier, lexicon
from curriculum.names import names_for
from curriculum.word_lists import Word, alternatives, in_words, spelling

_LONGEST_CHARS = 200  # more than a learner can say back
_ROWS_SAMPLED = 200
_LINES_NAMED = 5
_TEXT, _MEANING = "text", "meaning"

_SIDES = {_TEXT: "word", _MEANING: "meaning"}  # their keys in names.yaml


def read_words(data: bytes, course: Course) -> ParsedFile[Word]:
    """Parse a word list. Raises UserError if the file as a whole cannot be used."""
    layout = lay_out(data, partial(_columns_in, course), "each word and its meaning")
    text, meaning, notes = _sides(layout, course)
    read = partial(_word, course, text, meaning)
    own, taught = (lexicon(code).letters or f"{WESTERN_LETTERS}œ’" for code in course.codes)
    loans = taught.replace("’", "")  # a meaning may borrow the taught word, as "piñata" does
    entries, problems = layout.entries(read, {text: taught, meaning: own + loans})
    entries, repeats = _without_repeats(entries)
    with_digits = [
        line for line, word in entries if re.search(r"\d", in_words(word.text, course.language))
    ]
    for lines, note in (
        (repeats, "A word that comes again is imported once, with each of its meanings"),
        (with_digits, "Write numbers out in words, or the tutor may not recognise them"),
    ):
        if lines:
            more = f" and {len(lines) - _LINES_NAMED:,} more" * (len(lines) > _LINES_NAMED)
            named = ", ".join(map(str, lines[:_LINES_NAMED]))
            notes.append(f"{note}: line{'s' * (len(lines) > 1)} {named}{more}.")
    return ParsedFile(entries, problems, layout.notes + notes)


def _columns_in(course: Course, cells: Sequence[str]) -> Columns | None:
    """Find the word and meaning columns in a header. A language's name outranks "word"."""
    headings = [_heading(cell, course) for cell in cells]
    languages = [code for code, _ in headings]
    found = {
        side: [n for n, code in enumerate(languages) if code == wanted]
        for side, wanted in ((_TEXT, course.language), (_MEANING, course.learner_language))
    }
    plain = [(n, side) for n, (code, side) in enumerate(headings) if side and not code]
    ours = (None, course.language, course.learner_language)
    foreign = [n for n, code in enumerate(languages) if code not in ours]
    if foreign and bool(found[_TEXT]) != bool(found[_MEANING]):
        raise UserError(
            f"it has a column {quoted(cells[foreign[0]])}, but the course is {course.title}; "
            "choose the list's course"
        )
    has_language = any(found.values())
    for side, columns in found.items():
        columns += [] if columns else [n for n, each in plain if each == side][:1]
        columns += [] if columns or not has_language else [n for n, _ in plain][:1]
    if not all(found.values()):
        return None
    if twice := next((columns for columns in found.values() if len(columns) > 1), None):
        names = " and ".join(quoted(cells[n]) for n in twice[:2])
        raise UserError(f"the columns {names} are in one language; rename or remove one")
    return {side: columns[0] for side, columns in found.items()}


def _heading(cell: str, course: Course) -> tuple[str | None, str | None]:
    """The language and the side that a cell names, if it says nothing else."""
    words, code, side = heading_words(cell), None, None
    names = names_for("language") | dict.fromkeys(heading_words(course.title)[:1], course.language)
    codes = {course.language, course.learner_language}
    for word in words:
        if word in names:
            code = names[word]
        elif sides := [each for each, key in _SIDES.items() if word in names_for(key)]:
            side = sides[0]
        elif word in codes:
            code = code or word
        elif word not in names_for("list_padding"):
            return None, None
    return code, side


def _sides(layout: Layout, course: Course) -> tuple[int, int, list[str]]:
    """The columns of the taught words and of their meanings, and notes on that choice."""
    notes = []
    if layout.columns and layout.header:
        text, meaning = layout.columns[_TEXT], layout.columns[_MEANING]
        cells = layout.header.cells
        if unread := [cell for n, cell in enumerate(cells) if cell and n not in (text, meaning)]:
            notes.append(f"These columns were passed by: {quoted(*unread)}.")
        if any(_heading(cells[n], course)[0] for n in (text, meaning)):  # a language is named
            return text, meaning, notes
    else:
        text, meaning, *others = layout.usual_columns
        if others and not layout.has_exact_cells:
            raise UserError(
                f"it has {len(others) + 2} columns and no header that says which is which; "
                f"put “{course.title}” and “Meaning” above the two that matter"
            )
        first = layout.rows[0]
        notes.append(f"It has no header, so line {first.line} is a word: {quoted(*first.cells)}.")
        if others:
            notes.append("Only its first two columns were read.")
    if _looks_taught(layout.rows, meaning, course) > _looks_taught(layout.rows, text, course) + 1:
        notes.append(
            f"The sides were swapped, since column {meaning + 1} looks like {course.title}."
        )
        return meaning, text, notes
    return text, meaning, notes


def _looks_taught(rows: list[FileRow], column: int, course: Course) -> int:
    cells = (row.cells[column] for row in rows[:_ROWS_SAMPLED] if column in row.filled)
    words = (word for cell in cells for word in cell[:_LONGEST_CHARS].split())
    codes = Counter(map(language_identifier(course).language_of, words))
    return codes[course.language] - codes[course.learner_language]


def _word(course: Course, text_column: int, meaning_column: int, row: FileRow) -> Word:
    text, meaning = (_speakable(row.cell(n)) for n in (text_column, meaning_column))
    if not spelling(text):
        raise ValueError(f"{quoted(*row.cells)} has no {course.title} word; fill it in")
    if not spelling(meaning):
        raise ValueError(f"{quoted(text)} has no meaning; fill it in")
    if max(len(text), len(meaning)) > _LONGEST_CHARS:
        raise ValueError(f"{quoted(text)} or its meaning is over {_LONGEST_CHARS} characters")
    return Word(text, meaning)


def _speakable(cell: str) -> str:
    """Make square brackets round, since in the tutor's text they mark the taught language."""
    return cell.translate(str.maketrans("[]", "()"))


def _without_repeats(entries: list[tuple[int, Word]]) -> tuple[list[tuple[int, Word]], list[int]]:
    kept: dict[str, tuple[int, Word]] = {}
    repeats = []
    for line, word in entries:
        first_line, first = kept.setdefault(spelling(word.text), (line, word))
        if first_line != line:
            repeats.append(line)
            known = map(spelling, [first.meaning, *alternatives(first.meaning)])
            is_new = spelling(word.meaning) not in known
            if is_new and len(both := f"{first.meaning}; {word.meaning}") <= _LONGEST_CHARS:
                kept[spelling(word.text)] = first_line, first._replace(meaning=both)
    return list(kept.values()), repeats
