"""The tutor's lines as it says them in the taught language, once a learner knows their words."""

from curriculum.course import TAUGHT_SPAN, Course
from curriculum.language_files import file_reader
from curriculum.wording import SLOT, Topic

_read = file_reader("instructions", Topic)


def taught_forms(course: Course, key: str) -> tuple[str, ...]:
    """The variants of a line in the taught language. A course that rewords the line has none."""
    forms = _read(course.language).lines.get(key, ())
    return () if key in course.wording.reworded else forms


def words_to_know(template: str) -> str:
    """The fixed words of the taught language in a line."""
    return ". ".join(SLOT.sub("", span) for span in TAUGHT_SPAN.findall(template))
