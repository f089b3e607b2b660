"""`digame pronounce`: score recordings with the code that gives tips in a call."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from app.cli.grade import Row, load_recogniser, read_rows
from app.core.errors import UserError
from media.audio import read_audio
from media.pronunciation.lexicon import words_of

_LONGEST_TEXT_BYTES = 400  # Whisper reads 448 tokens, and a token is at least a byte


def pronounce(
    file: Annotated[Path, typer.Argument(help="CSV with the columns file, expected, [language]")],
) -> None:
    """Score how well recordings say their texts, from 0 to 100. Prints a JSON line for each row."""
    rows = read_rows(file)
    recogniser = load_recogniser(file, rows)
    for row in rows:
        if problem := _problem_with(row):
            raise UserError(f"{file}, line {row.line}: {problem}")

    from media.pronunciation.scorer import Scorer

    scorer = Scorer(recogniser)
    for row in rows:
        samples = read_audio(row.recording(file.parent))
        assessment = asdict(scorer.assess(samples, row.expected, row.language))
        print(json.dumps({"file": row.file, "expected": row.expected, **assessment}), flush=True)


def _problem_with(row: Row) -> str | None:
    if len(row.expected.encode()) > _LONGEST_TEXT_BYTES:
        return "the text is too long; score a sentence or two at a time"
    try:
        words = words_of(row.expected, row.language)
    except RuntimeError:  # all that eSpeak NG says of a language that it lacks
        return f"the sounds of the language {row.language!r} are not known"
    return None if words else f"{row.expected!r} has no words to say in {row.language!r}"
