"""`digame grade`: judge recordings with the code that judges answers in a call."""

import csv
import io
import json
import time
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.core.errors import UserError
from app.core.settings import load_settings
from curriculum import grading
from curriculum.datafile import CurriculumError
from curriculum.verdict import Verdict
from media.audio import Samples, read_audio
from media.hearing.recogniser import Expectation, Hearing, Match, Recogniser
from media.hearing.sounds import sound

if TYPE_CHECKING:
    from media.hearing.local import LocalRecogniser

_LARGEST_BYTES = 10_000_000
_REQUIRED = ("file", "expected")
_COLUMNS = (*_REQUIRED, "meaning", "language")


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    file: str
    expected: str
    meaning: str
    language: str

    def recording(self, folder: Path) -> Path:
        return folder / self.file.replace("\\", "/")

    def judge(self, samples: Samples, recogniser: Recogniser) -> Hearing:
        """Judge the recording as a call would, so that a noun's article is optional."""
        code, other_code = self.language, "es" if self.language == "en" else "en"
        meanings: tuple[str, ...] = (self.meaning,) if self.meaning else ()
        expectation = Expectation(code, other_code, (self.expected,), meanings)
        try:
            forms = grading.answer_forms(self.expected, code)
        except CurriculumError:  # the recogniser knows more languages than the tutor does
            return recogniser.listen(samples, expectation)
        meanings = tuple(each for each in meanings if each.lower() not in map(str.lower, forms))
        expectation = replace(expectation, answers=forms, meanings=meanings)
        hearing = recogniser.listen(samples, expectation)
        if hearing.match is Match.RIGHT or sound(hearing.text, code) in (
            sound(form, code) for form in forms
        ):
            return hearing
        # The transcript may be a further right wording, which the sound has to bear out.
        if grading.grade(hearing.text, forms, code, other_code).verdict is not Verdict.RIGHT:
            return hearing
        again = recogniser.listen(samples, replace(expectation, answers=(hearing.text,)))
        return again if again.match is Match.RIGHT else replace(hearing, match=Match.UNHEARD)


def grade(
    file: Annotated[
        Path, typer.Argument(help="CSV with the columns file, expected, [meaning], [language]")
    ],
) -> None:
    """Judge recordings with the local recogniser, as in a call. Prints a JSON line for each row."""
    rows = read_rows(file)
    recogniser = load_recogniser(file, rows)
    for row in rows:
        samples = read_audio(row.recording(file.parent))
        began = time.perf_counter()
        hearing = row.judge(samples, recogniser)
        result: dict[str, object] = {
            "file": row.file,
            "expected": row.expected,
            "verdict": hearing.match.value,
            "heard": hearing.text,
            "ms": round((time.perf_counter() - began) * 1000),
        }
        if hearing.match is Match.NEAR and (fault := hearing.fault):
            result["fault"] = {"said": fault.said, "expected": fault.expected}
        print(json.dumps(result), flush=True)


def read_rows(path: Path) -> list[Row]:
    """The rows of a list of recordings, all of which exist. Raises UserError."""
    rows = _parse(path)
    for row in rows:
        if not row.recording(path.parent).is_file():
            raise UserError(
                f"{path}, line {row.line}: no recording at {row.recording(path.parent)}; "
                "paths are relative to the CSV"
            )
    return rows


def load_recogniser(path: Path, rows: list[Row]) -> "LocalRecogniser":
    """Load the local recogniser, and raise UserError if it does not know a row's language.

    DIGAME_LOCAL_LISTENER is ignored here, since it only concerns calls.
    """
    from media.hearing.local import LocalRecogniser

    settings = load_settings()
    recogniser = LocalRecogniser(settings.model_store, settings.cache)
    for row in rows:
        if row.language not in recogniser.languages:
            raise UserError(
                f"{path}, line {row.line}: unknown language {row.language!r}; "
                "give a code such as es, en, pt or ru"
            )
    return recogniser


def _parse(path: Path) -> list[Row]:
    text = _read_text(path)
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            lines = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
        except csv.Error as error:
            raise UserError(f"{path}, line {reader.line_num}: {error}") from error
        for place, (_, cells) in enumerate(lines):
            header = [cell.lower() for cell in cells]
            if all(name in header for name in _REQUIRED):
                if twice := [name for name in _COLUMNS if header.count(name) > 1]:
                    raise UserError(f"{path}: two columns are named {twice[0]!r}; rename one")
                return [
                    _row(path, line, header, values)
                    for line, values in lines[place + 1 :]
                    if any(values) and values != cells
                ]
    raise UserError(f"{path}: found no header row with the columns 'file' and 'expected'")


def _read_text(path: Path) -> str:
    try:
        if path.stat().st_size > _LARGEST_BYTES:
            raise UserError(f"{path}: larger than {_LARGEST_BYTES // 10**6} MB; split it")
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{path}: not UTF-8 text; save it as CSV UTF-8") from error


def _row(path: Path, line: int, header: list[str], values: list[str]) -> Row:
    if any(values[len(header) :]):
        raise UserError(f"{path}, line {line}: more cells than columns; quote text with a comma")
    cells = dict(zip(header, values, strict=False))
    for name in _REQUIRED:
        if not cells.get(name):
            raise UserError(f"{path}, line {line}: the column {name!r} is empty")
    if any(character.isdigit() for character in cells["expected"]):
        raise UserError(f"{path}, line {line}: spell out the number in {cells['expected']!r}")
    language = cells.get("language", "").lower().replace("_", "-").partition("-")[0]
    return Row(line, cells["file"], cells["expected"], cells.get("meaning", ""), language or "es")
