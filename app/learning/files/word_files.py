"""Reading a teacher's word list, and saying what is wrong with each row."""

import re
from functools import partial

from app.learning.files.choices import Choices
from app.learning.files.layout import Columns, DoubtError, ParsedFile, lay_out, note_on, quoted
from app.learning.files.tables import SAVE_AS, FileRow
from app.learning.files.word_columns import (
    MEANING,
    TEXT,
    cell_labels,
    is_half_a_header,
    is_header,
    label_columns,
    word_columns,
)
from curriculum.course import Course
from curriculum.lexicon import lexicon
from curriculum.notation.marks import NUMBERING, gender_in, kind_in, unmarked
from curriculum.notation.sayable import check_sayable
from curriculum.notation.wordings import in_words
from curriculum.word_lists import Word, spelling

_LONGEST_CHARS = 200  # more than a learner can say back


def read_words(data: bytes, course: Course, choices: Choices | None = None) -> ParsedFile[Word]:
    """Parse a word list. Raises UserError if no choice could make the file usable."""
    choices = choices or Choices()
    layout = lay_out(data, choices, partial(is_header, course), partial(is_half_a_header, course))
    try:
        columns, notes = word_columns(layout, course, choices)
    except DoubtError as error:
        return layout.in_doubt(error)
    labels = label_columns(layout, course, columns)
    read = partial(_word, course, columns, labels, layout.table.guessed_encoding)
    entries, problems = layout.entries(read, max(*layout.usual_columns, *columns.values()) + 1)
    entries, repeats = _without_repeats(entries)
    said = (
        (line, unmarked(w.text, course.language).text)
        for line, w in entries
        if re.search(r"\d", w.text)
    )
    with_digits = [line for line, text in said if re.search(r"\d", in_words(text, course.language))]
    notes += note_on(repeats, "A word that comes again is imported once, with each of its meanings")
    notes += note_on(with_digits, "Write numbers out in words, or the tutor may not recognise them")
    return ParsedFile(entries, problems, layout.notes + notes, layout.how_read(columns))


def checked_word(course: Course, text: str, meaning: str, encoding: str | None = None) -> Word:
    """The word, or a ValueError that says why it cannot be taught. `encoding` is a guessed one."""
    text, meaning = _speakable(NUMBERING.sub("", text)), _speakable(meaning)
    if max(len(text), len(meaning)) > _LONGEST_CHARS:
        raise ValueError(f"{quoted(text)} or its meaning is over {_LONGEST_CHARS} characters")
    if not spelling(unmarked(text, course.language).text):
        row = quoted(text, meaning) if text or meaning else "it"
        raise ValueError(
            f"{row} has no {lexicon(course.language).name or course.title} word; fill it in"
        )
    if not spelling(unmarked(meaning, course.learner_language, is_meaning=True).text):
        raise ValueError(f"{quoted(text)} has no meaning; fill it in")
    if encoding:
        fix = f"the file's encoding may not be {encoding}: choose another, or {SAVE_AS}"
    else:
        fix = "take it out or write it in words, or type it again if a wrong encoding garbled it"
    check_sayable(text, meaning, course, fix, is_strict=bool(encoding))
    return Word(text, meaning)


def _word(
    course: Course, columns: Columns, labelling: list[int], encoding: str | None, row: FileRow
) -> Word:
    word = checked_word(course, row.cell(columns[TEXT]), row.cell(columns[MEANING]), encoding)
    cells = (row.cells[n] for n in labelling if n < len(row.cells))
    labels = {label for cell in cells for label in cell_labels(cell, course)}
    return word._replace(kind=kind_in(labels), gender=gender_in(labels))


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
            known = map(spelling, [first.meaning, *re.split("[;,/]", first.meaning)])
            is_new = spelling(word.meaning) not in known
            if is_new and len(both := f"{first.meaning}; {word.meaning}") <= _LONGEST_CHARS:
                kept[spelling(word.text)] = first_line, first._replace(meaning=both)
    return list(kept.values()), repeats
