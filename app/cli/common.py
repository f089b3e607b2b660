"""What several commands need."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from app.core.errors import UserError
from app.core.settings import Settings

if TYPE_CHECKING:
    from app.learning.scope import Scope
    from app.storage.database import Database
    from curriculum.course import Course


def course_named(courses: Mapping[str, "Course"], course_id: str) -> "Course":
    if course_id not in courses:
        raise UserError(f"there is no course {course_id!r}; choose one of {', '.join(courses)}")
    return courses[course_id]


@contextmanager
def as_operator(settings: Settings) -> Iterator[tuple["Database", "Scope"]]:
    """Open the database, with the right to see and change every class."""
    from app.learning.scope import Scope
    from app.storage.database import Database

    with closing(Database(settings.home, settings.database_url)) as database:
        yield database, Scope("the command line", datetime.now(UTC))


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """Show a bar on standard error. Yields a function that takes the count done and the total."""
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True)) as progress:
        bar = progress.add_task(title, total=None)
        yield lambda done, total: progress.update(bar, completed=done, total=total)
        progress.update(bar, completed=1, total=1)
