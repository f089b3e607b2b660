"""`digame course check`: find the faults of a course before a learner does."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.common import progress_bar
from app.core.errors import UserError
from app.core.settings import Settings, load_settings

if TYPE_CHECKING:
    from curriculum.course import Course, Item

commands = typer.Typer(no_args_is_help=True, help="Work with courses.")


@commands.command()
def check(
    course: Annotated[
        str | None,
        typer.Argument(help="A course's folder, a folder of them, or an id. Default: all courses."),
    ] = None,
    lesson: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Only this lesson's items; repeatable.")
    ] = None,
    audio: Annotated[
        bool, typer.Option(help="Pass each item's audio through the recogniser.")
    ] = True,
) -> None:
    """Validate a course, list items that sound alike, and find items that are misheard."""
    from app.learning.course_check import findings_in_text
    from curriculum.grammar.check import check_course

    settings = load_settings()
    chosen = _choose_items(_choose_courses(course, settings), lesson or [])
    folders, errors = _folders(course, settings), 0
    for each, items in chosen:
        for finding in findings_in_text(each, items):
            print(f"{each.id}: {finding}")
        for found in check_course(each, folders[each.id], lesson or ()):
            print(f"{each.id}: {found.text}")
            errors += found.is_error
    if errors:
        raise UserError(f"errors in the lessons: {errors}; each is listed above with its line")
    if audio:
        _check_audio(chosen, settings)


def _choose_courses(name: str | None, settings: Settings) -> list["Course"]:
    from curriculum.library import load_courses, load_folder

    if name and (path := Path(name).expanduser()).exists():
        return list(load_folder(path).values())
    courses = load_courses(settings.courses)
    if name is None:
        return list(courses.values())
    if name not in courses:
        raise UserError(f"{name!r} is neither a folder nor one of the courses {', '.join(courses)}")
    return [courses[name]]


def _folders(name: str | None, settings: Settings) -> dict[str, Path]:
    from curriculum.library import BUNDLED, course_folders

    if name and (path := Path(name).expanduser()).exists():
        return course_folders(path)
    return course_folders(BUNDLED, *filter(None, [settings.courses]))


def _choose_items(
    courses: list["Course"], wanted: list[str]
) -> list[tuple["Course", list["Item"]]]:
    known = dict.fromkeys(lesson.id for course in courses for lesson in course.lessons)
    if unknown := [lesson_id for lesson_id in wanted if lesson_id not in known]:
        raise UserError(f"there is no lesson {unknown[0]!r}; choose from {', '.join(known)}")
    chosen = []
    for course in courses:
        lessons = [lesson for lesson in course.lessons if not wanted or lesson.id in wanted]
        if lessons:
            chosen.append((course, [item for lesson in lessons for item in lesson.items]))
    return chosen


def _check_audio(chosen: list[tuple["Course", list["Item"]]], settings: Settings) -> None:
    from app.learning.course_check import findings_in_audio, render
    from media.hearing.local import LocalRecogniser

    recogniser = LocalRecogniser(settings.model_store, settings.cache)
    for course, items in chosen:
        if unknown := {course.language, course.learner_language} - recogniser.languages:
            raise UserError(f"the recogniser does not know the language {min(unknown)!r}")
        with progress_bar(f"Rendering {course.id}") as show:
            recordings, missing_voices = render(course, items, settings, show)
        for loss in missing_voices:
            typer.echo(loss, err=True)
        with progress_bar(f"Listening to {course.id}") as show:
            findings = findings_in_audio(course, items, recordings, recogniser, show)
        for finding in findings:
            print(f"{course.id}: {finding}")
