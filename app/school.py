"""What every conversation needs, spoken or typed: settings, courses, storage and the time."""

from collections.abc import Callable
from datetime import UTC, datetime

from app.cloud.health import Health
from app.errors import UserError
from app.material.courses import Material
from app.model.models import Models
from app.settings import Settings
from app.storage.database import Database
from curriculum.course import Course
from curriculum.library import load_courses

Clock = Callable[[], datetime]


def courses_of(settings: Settings) -> dict[str, Course]:
    """Every course by its id, the default one first."""
    courses = load_courses(settings.courses)
    if settings.course not in courses:
        raise UserError(
            f"bad setting DIGAME_COURSE: there is no course {settings.course!r}; "
            f"choose one of {', '.join(courses)}"
        )
    return {settings.course: courses[settings.course]} | courses


class School:
    def __init__(self, settings: Settings, now: Clock = lambda: datetime.now(UTC)) -> None:
        self.settings = settings
        self.now = now
        self.health = Health(now)
        self.models = Models(settings, self.health)
        self.courses = courses_of(settings)
        self.default_course = self.courses[settings.course]
        self.database = Database(settings.home, settings.database_url)
        self.material = Material(self.database, self.courses, settings.courses)
