"""Damaged files for `digame course check`, `words import` and `roster import`.

What a command takes is then taught by `digame chat`. Each command runs in a fork of one warm
process, so that it has caps of its own and starts in a few milliseconds.
"""

import gc
import os
import shutil
import signal
import sys
import traceback
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random

import psutil

from benchmarks.faults.fuzz import cases, files
from benchmarks.faults.fuzz.cases import Outcome
from harness.process import environment

_PRELOADED = (
    "app.cli",
    "app.session.chat",
    "app.learning.course_check",
    "app.enrolment.rosters",
    "app.learning.files.word_files",
    "alembic.command",
    "ftfy",
    "openpyxl",
)
_LESSON = "3\n4\n4\n4\n3\n3\nnada\n4\n"
_TOUR = (
    f"a árvore\ndois\n{_LESSON}why is it a flor?\nwhat does flor mean?\nquiz me\n2\n"
    "role play the florist\nsim\nàs 9 horas\nmais devagar\ngoodbye\n"
)


def fuzz(folder: Path, seed: int, sizes: dict[str, int]) -> dict[str, list[Outcome]]:
    """To be run in a process of its own, whose environment and directory it changes."""
    _warm_up(folder)
    assert _digame("chat").is_taken
    empty = Path("home/digame.db").read_bytes()

    def afresh(target: str, number: int) -> Outcome:
        for used in ("home", "course"):
            shutil.rmtree(used, ignore_errors=True)
        Path("home").mkdir()
        Path("home/digame.db").write_bytes(empty)
        return _TARGETS[target](cases.chance_for(seed, target, number)).reported(target, number)

    return {target: [afresh(target, n) for n in range(size)] for target, size in sizes.items()}


def _course(make: Callable[[Random], dict[str, bytes]], chance: Random) -> Outcome:
    for name, content in make(chance).items():
        Path("course", name).parent.mkdir(parents=True, exist_ok=True)
        Path("course", name).write_bytes(content)
    if not (checked := _digame("course", "check", "course", "--no-audio")).is_taken:
        return checked
    course_id = Path("out").read_text("utf-8").partition(":")[0]
    return _and_taught(checked, _TOUR, DIGAME_COURSES="course", DIGAME_COURSE=course_id)


def _word_list(chance: Random) -> Outcome:
    Path("list").write_bytes(files.table(files.WORDS, chance, workbook_share=0.3))
    imported = _digame("words", "import", "list", "--lesson", "farm", "--skip-problems")
    return _and_taught(imported, f"teach me farm\n{_LESSON}") if imported.is_taken else imported


def _roster(chance: Random) -> Outcome:
    Path("list").write_bytes(files.table(files.PUPILS, chance, workbook_share=0.3))
    return _digame("roster", "import", "list", "--country", "US")


_TARGETS: dict[str, Callable[[Random], Outcome]] = {
    "courses": partial(_course, files.course),
    "languages": partial(_course, files.course_with_a_bad_pattern),
    "word lists": _word_list,
    "rosters": _roster,
}


def _and_taught(taken: Outcome, typed: str, **variables: str) -> Outcome:
    taught = _digame("chat", typed=typed, **variables)
    fault = None if taught.is_taken else f"taken, but not taught: {taught.fault or _errors()}"
    return replace(taken, fault=fault, cpu_s=max(taken.cpu_s, taught.cpu_s))


def _warm_up(folder: Path) -> None:
    folder.mkdir()
    os.chdir(folder)
    variables = environment(folder / "home", folder / "cache")
    os.environ.clear()
    os.environ.update(variables)
    for module in _PRELOADED:
        import_module(module)
    from call_flows.tutor import warm_up
    from curriculum import library

    load, bundled = library.load_folder, library.load_folder(library.BUNDLED)
    library.load_folder = lambda folder: bundled if folder == library.BUNDLED else load(folder)
    warm_up(bundled["es"])
    gc.freeze()


def _digame(*arguments: str, typed: str = "", **variables: str) -> Outcome:
    Path("in").write_text(typed, "utf-8")
    if (child := os.fork()) == 0:
        os.environ.update(variables)
        os._exit(_run_command(arguments))
    _, status, usage = os.wait4(child, 0)
    fault, errors = None, _errors()
    if os.WIFSIGNALED(status):
        fault = f"ended by {signal.Signals(os.WTERMSIG(status)).name}"
    elif traceback_ := cases.traceback_in(errors):
        fault = traceback_
    elif status and not _is_one_clear_line(errors):
        fault = f"a refusal of {len(errors)} characters: {errors[:120]!r}"
    return Outcome(status == 0 and not fault, fault, usage.ru_utime + usage.ru_stime)


def _run_command(arguments: tuple[str, ...]) -> int:
    from app.cli import main

    try:
        for number, (name, mode) in enumerate((("in", "rb"), ("out", "wb"), ("errors", "wb"))):
            with Path(name).open(mode) as file:
                os.dup2(file.fileno(), number)
        sys.stdin, sys.argv = os.fdopen(0), ["digame", *arguments]
        cases.cap_memory(psutil.Process())
        cases.cap_cpu(psutil.Process())
        signal.alarm(cases.PATIENCE_S)
        main()
    except SystemExit as ending:
        if isinstance(ending.code, str):
            print(ending.code, file=sys.stderr)
        return int(bool(ending.code))
    except BaseException:
        traceback.print_exc()
    finally:
        sys.stdout.flush()
        sys.stderr.flush()
    return 1


def _errors() -> str:
    return Path("errors").read_text("utf-8", "replace")


def _is_one_clear_line(errors: str) -> bool:
    is_short = len(errors) <= cases.LONGEST_REFUSAL_CHARS
    return errors.startswith("digame: ") and errors.count("\n") == 1 and is_short
