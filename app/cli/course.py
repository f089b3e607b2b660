"""`digame course check`: find the faults of a course before a learner does."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from rich.console import Console
from rich.progress import Progress, track

from app.errors import UserError
from app.settings import Settings, load_settings
from curriculum.clashes import ambiguous_branches, ambiguous_meanings, sound_alikes
from curriculum.course import Course, Item
from curriculum.grading import answer_forms
from curriculum.library import load_courses, load_folder
from media.audio import from_mulaw, silence
from media.hearing.listener import Expectation, Hearing, Listener, Match
from media.speech.span import Span

_PADDING_MS = 300  # a call's utterances come with some quiet on both sides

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
    settings = load_settings()
    chosen = _choose_items(_choose_courses(course, settings), lesson or [])
    for each, items in chosen:
        print(
            f"{each.id}: valid: {_count(each.lessons, 'lesson')}, "
            f"{_count(list(each.items), 'item')}, {_count(each.notes, 'note')}, "
            f"{_count(each.scenes, 'scene')}"
        )
        for finding in (*_lost_items(each), *_clashes(each, {item.id for item in items})):
            print(f"{each.id}: {finding}")
    if audio:
        from media.hearing.local import LocalListener

        listener = LocalListener(settings.model_store, settings.cache)
        for each, items in chosen:
            if unknown := {each.language, each.learner_language} - listener.languages:
                raise UserError(f"the recogniser does not know the language {min(unknown)!r}")
            _check_audio(each, items, listener, settings)


def _choose_courses(name: str | None, settings: Settings) -> list[Course]:
    if name and (path := Path(name).expanduser()).exists():
        return list(load_folder(path).values())
    courses = load_courses(settings.courses)
    if name is None:
        return list(courses.values())
    if name not in courses:
        raise UserError(f"{name!r} is neither a folder nor one of the courses {', '.join(courses)}")
    return [courses[name]]


def _choose_items(courses: list[Course], wanted: list[str]) -> list[tuple[Course, list[Item]]]:
    known = dict.fromkeys(lesson.id for course in courses for lesson in course.lessons)
    if unknown := [lesson_id for lesson_id in wanted if lesson_id not in known]:
        raise UserError(f"there is no lesson {unknown[0]!r}; choose from {', '.join(known)}")
    chosen = []
    for course in courses:
        lessons = [lesson for lesson in course.lessons if not wanted or lesson.id in wanted]
        if lessons:
            chosen.append((course, [item for lesson in lessons for item in lesson.items]))
    return chosen


def _lost_items(course: Course) -> Iterator[str]:
    bundled = load_courses().get(course.id)
    if bundled and (lost := [item_id for item_id in bundled.items if item_id not in course.items]):
        yield f"replaces: the bundled course, but lacks {_count(lost, 'item')}, such as {lost[0]}"


def _clashes(course: Course, item_ids: set[str]) -> Iterator[str]:
    for pair in sorted(sound_alikes(course), key=lambda pair: not pair.same):
        if item_ids & {pair.first.id, pair.second.id}:
            kind = "same sound" if pair.same else "one sound apart"
            yield f"{kind}: {_named(pair.first, course)} and {_named(pair.second, course)}"
    for item, other in ambiguous_meanings(course):
        if item_ids & {item.id, other.id}:
            yield (
                f'same meaning: "{item.meaning}" asks for {_named(item, course)}, '
                f"so {_named(other, course)} would be marked wrong"
            )
    for scene, beat, first, second in ambiguous_branches(course):
        yield f'same reply: "{first.text}" and "{second.text}" (scene {scene.id}, beat {beat.id})'


def _check_audio(course: Course, items: list[Item], listener: Listener, settings: Settings) -> None:
    console = Console(stderr=True)
    recordings = _render(course, items, settings, console)
    rivals = tuple((item.text, course.language) for item in course.items.values())
    misses: list[tuple[Item, Hearing]] = []
    for n, item in enumerate(track(items, f"Listening to {course.id}", console=console)):
        # Without the variants, which would let a voice that says another word pass.
        answers = answer_forms(item.text, course.language)
        expectation = Expectation(
            course.language, course.learner_language, answers, item.meanings, rivals
        )
        quiet = silence(_PADDING_MS)
        samples = np.concatenate([quiet, from_mulaw(recordings[n]), quiet])
        hearing = listener.listen(samples, expectation)
        if hearing.match is not Match.RIGHT:
            misses.append((item, hearing))
    for item, hearing in misses:
        heard = f'as "{hearing.text}"' if hearing.text else "as no speech"
        print(f"{course.id}: misheard: {_named(item, course)} {heard}, verdict {hearing.match}")
    print(f"{course.id}: recognised: {len(items) - len(misses)} of {_count(items, 'item')}")


def _render(course: Course, items: list[Item], settings: Settings, console: Console) -> list[bytes]:
    from media.speech.speaker import Speaker, SpeechError

    sentences = [(Span(item.text, course.language),) for item in items]
    try:
        with closing(Speaker(settings.model_store, settings.cache, [course.language])) as speaker:
            for loss in speaker.missing:
                typer.echo(loss, err=True)
            with Progress(console=console) as progress:
                task = progress.add_task(f"Rendering {course.id}", total=None)
                speaker.prepare(
                    sentences, lambda done, of: progress.update(task, completed=done, total=of)
                )
                progress.update(task, completed=1, total=1)
            return [speaker.say(sentence) for sentence in sentences]
    except SpeechError as error:
        raise UserError(f"the voice of course {course.id!r} failed: {error}") from error


def _named(item: Item, course: Course) -> str:
    lesson = next(each for each in course.lessons if any(own is item for own in each.items))
    return f'"{item.text}" ({lesson.id})'


def _count(things: Sequence[object], noun: str) -> str:
    return f"{len(things)} {noun}{'' if len(things) == 1 else 's'}"
