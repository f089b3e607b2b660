"""`digame words import` and `digame roster import`: a teacher's files."""

import asyncio
import json
import sys
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

import typer

from app.cli.common import as_operator, course_named
from app.core.errors import UserError
from app.core.settings import load_settings

if TYPE_CHECKING:
    from sqlmodel import Session

    from app.learning.files.tables import Problem
    from app.learning.scope import Scope

words = typer.Typer(no_args_is_help=True, help="Teachers' own word lists.")
roster = typer.Typer(no_args_is_help=True, help="The learners of a class.")

_Read = TypeVar("_Read")

File = Annotated[
    Path, typer.Argument(help="CSV, TSV, xlsx or Anki's text export; - for standard input.")
]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show it, and import nothing.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the items and problems as JSON.")]
SkipProblems = Annotated[
    bool, typer.Option("--skip-problems", help="Import the rows that have no problem.")
]


@words.command("import")
def import_words(
    file: File,
    lesson: Annotated[str, typer.Option(help="The id of the lesson to make, or to add to.")],
    title: Annotated[str | None, typer.Option(help="What the tutor calls a new lesson.")] = None,
    class_: Annotated[
        str | None, typer.Option("--class", help="A class's name or id. Default: every class.")
    ] = None,
    course: Annotated[str | None, typer.Option(help="Default: DIGAME_COURSE.")] = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
    skip_problems: SkipProblems = False,
) -> None:
    """Import a word list. If any row has a problem, nothing is imported."""
    from app.learning import lists
    from app.learning.files.word_files import read_words
    from app.services import courses_of

    settings, lesson = load_settings(), lists.checked_id(lesson)
    chosen = course_named(courses_of(settings), course or settings.course)
    title = title and lists.checked_title(title)
    reading = _read(file, lambda data: read_words(data, chosen))
    found = [word for _, word in reading.entries]
    _show(
        [{"text": word.text, "meaning": word.meaning} for word in found],
        reading.problems,
        as_json,
        dry_run,
    )
    _stop_at_problems(file, reading.problems, skip_problems and bool(found))
    with as_operator(settings) as (database, scope):

        def prepare(session: "Session") -> tuple[lists.Address, str, lists.Merged]:
            class_id = _class_id(session, scope, class_) if class_ else None
            address = lists.Address(class_id, chosen.id, lesson)
            row = address.find(session)
            name = title or (row.title if row else lists.title_for(lesson, chosen))
            return address, name, lists.merge(row, found)

        address, name, merged = asyncio.run(database.read(prepare))
        if not dry_run:
            asyncio.run(database.run(lists.save, scope, address, name, merged))
    _sum_up(reading.notes, f"{merged}, in the lesson {lesson}", dry_run)


@roster.command("import")
def import_roster(
    file: File,
    class_: Annotated[
        str | None, typer.Option("--class", help="A class's name or id. Default: the first class.")
    ] = None,
    country: Annotated[
        str | None,
        typer.Option(help="Of numbers without a code, such as US. Default: the service's own."),
    ] = None,
    join: Annotated[
        Literal["same-class", "any-class"] | None,
        typer.Option(help="Confirm numbers that a learner in such a class has already."),
    ] = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
    skip_problems: SkipProblems = False,
) -> None:
    """Enrol learners by name and phone number. If any row has a problem, nobody is enrolled."""
    from app.core.phone_numbers import country_of
    from app.enrolment import rosters
    from app.enrolment.sharing import Join
    from app.learning.files.roster_files import checked_country, read_roster
    from app.learning.files.tables import Problem
    from app.storage.tables import DEFAULT_CLASS_ID

    settings = load_settings()
    region = checked_country(country) if country else country_of(settings.twilio_phone_number or "")
    reading = _read(file, lambda data: read_roster(data, region, settings.timezone))
    confirmed = Join(join) if join else None
    with as_operator(settings) as (database, scope):

        def plan(session: "Session") -> tuple[int, list[rosters.RosterStep]]:
            class_id = _class_id(session, scope, class_) if class_ else DEFAULT_CLASS_ID
            return class_id, rosters.plan(session, scope, class_id, reading.entries)

        class_id, steps = asyncio.run(database.read(plan))
        taken = {
            step.line: f"{step.claim.warning}. If that is meant, give --join {step.claim.needs}"
            for step in rosters.unconfirmed(steps, confirmed)
        }
        problems = [*reading.problems, *(Problem(*each) for each in taken.items())]
        problems.sort(key=lambda problem: problem.line)
        steps = [step for step in steps if step.line not in taken]
        items = [{"name": step.pupil.name, "phone": step.pupil.phone} for step in steps]
        _show(items, problems, as_json, dry_run)
        _stop_at_problems(file, problems, skip_problems and bool(items))
        if dry_run:
            tally = rosters.tally(steps)
        else:
            entries = [(step.line, step.pupil) for step in steps]
            tally = asyncio.run(database.run(rosters.enrol, scope, class_id, entries, confirmed))
    _sum_up(reading.notes, tally, dry_run)


def _read(file: Path, read: Callable[[bytes], _Read]) -> _Read:
    from app.learning.files.tables import LARGEST_BYTES

    try:
        with nullcontext(sys.stdin.buffer) if str(file) == "-" else file.open("rb") as stream:
            return read(stream.read(LARGEST_BYTES + 1))
    except OSError as error:
        raise UserError(f"{file}: {error.strerror}") from None
    except UserError as error:
        raise UserError(f"{file}: {error}") from None


def _show(
    items: list[dict[str, str]], problems: Sequence["Problem"], as_json: bool, dry_run: bool
) -> None:
    if as_json:
        print(json.dumps({"items": items, "problems": list(map(asdict, problems))}))
        return
    for item in items if dry_run else ():
        typer.echo("\t".join(item.values()))
    for problem in problems:
        typer.echo(f"line {problem.line}: {problem.message}")


def _stop_at_problems(file: Path, problems: Sequence["Problem"], may_skip: bool) -> None:
    if problems and not may_skip:
        first, more = problems[0], f", of {len(problems):,} with problems" * (len(problems) > 1)
        raise UserError(f"{file}, line {first.line}{more}: {first.message}. Nothing was imported")


def _sum_up(notes: Sequence[str], tally: str, dry_run: bool) -> None:
    for line in (*notes, f"{'Would import' if dry_run else 'Imported'}: {tally}."):
        typer.echo(line, err=True)


def _class_id(session: "Session", scope: "Scope", name: str) -> int:
    classes = scope.classes(session)
    found = [each for each in classes if name == str(each.id)]
    found = found or [each for each in classes if each.name.casefold() == name.casefold()]
    if len(found) != 1:
        known = ", ".join(f"{each.id} ({each.name})" for each in found or classes)
        raise UserError(f"{name!r} does not name one class; give one of these ids: {known}")
    return found[0].id
