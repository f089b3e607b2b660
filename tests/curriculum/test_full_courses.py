"""The two full courses are as large as promised, and need nothing before it is taught."""

import pytest

from curriculum.grammar.check import check_course
from curriculum.library import BUNDLED


@pytest.mark.parametrize(
    ("code", "items", "patterns", "sentences"), [("es", 1200, 60, 3000), ("en", 900, 50, 2000)]
)
def test_a_course_is_large_enough(all_courses, code, items, patterns, sentences):
    lessons = all_courses[code].lessons
    assert sum(len(lesson.items) for lesson in lessons) >= items
    assert sum(len(lesson.patterns) for lesson in lessons) >= patterns
    assert len({each.text for lesson in lessons for each in lesson.sentences}) >= sentences


@pytest.mark.parametrize("code", ["es", "en"])
def test_the_check_finds_no_error_repeat_doubt_or_unused_item(all_courses, code):
    assert [
        each.text
        for each in check_course(all_courses[code], BUNDLED / code)
        if each.is_error
        or each.text.startswith(("repeated", "doubtful"))
        or "no sentence here uses" in each.text
    ] == []
