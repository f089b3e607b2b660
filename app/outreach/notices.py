"""Fixed messages that are said or texted when there is no tutor on the line."""

from app.services import Services
from app.storage.tables import LearnerRow
from curriculum.datafile import Data
from curriculum.language_files import file_reader


class Notices(Data):
    lines: dict[str, str] = {}  # noqa: RUF012 (pydantic copies it)


notices = file_reader("notices", Notices)


def worded(language: str, key: str, **slots: object) -> str:
    return (notices(language).lines or notices("en").lines)[key].format(**slots)


def language_of(learner: LearnerRow | None, services: Services) -> str:
    """The learner's own language, in which notices to them are written."""
    course = services.courses.get(learner.progress.get("course", "")) if learner else None
    return (course or services.default_course).learner_language
