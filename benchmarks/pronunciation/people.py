"""The recorded people, and which network never heard each."""

import csv
import json
import zlib
from dataclasses import dataclass
from pathlib import Path

from benchmarks.common.recordings import Recording, recordings_in

FOLDS = 3
FLUENT_FOREIGNER = "allison-smith"  # no native speaker, so no model of Spanish

# A few voices supply most of the Spanish, so they are dealt out by size.
_FOLD_OF = {
    "ll-adrianabdulbaha": 0,
    "ll-rodrigo5260": 0,
    "smart4kids": 1,
    "ll-rodelar": 1,
    "ll-sinaloa": 1,
    "ll-marreromarco": 2,
    "ll-glyphenjoyer": 2,
    "ll-precision27": 2,
    "ll-eavqwiki": 2,
}


@dataclass(frozen=True, slots=True)
class Rated:
    """A learner's English sentence, with the experts' accuracy from 0 to 10."""

    path: Path
    text: str
    speaker: str
    accuracy: float
    words: tuple[float, ...]
    is_planted: bool = False  # the text is not what was said, and the marks are not the experts'


def fold_of(speaker: str) -> int:
    return _FOLD_OF.get(speaker, zlib.crc32(speaker.encode()) % FOLDS)


def spanish_in(folder: Path) -> list[Recording]:
    return [r for r in recordings_in(folder) if r.language == "es" and r.kind != "noise"]


def natives_in(folder: Path) -> list[Recording]:
    return [each for each in spanish_in(folder) if each.speaker != FLUENT_FOREIGNER]


def rated_in(folder: Path) -> list[Rated]:
    scores = json.loads((folder / "speechocean762" / "scores.json").read_bytes())
    with (folder / "pronunciation.csv").open(encoding="utf-8", newline="") as table:
        return [
            Rated(
                folder / row["file"],
                row["expected"],
                row["speaker"],
                float(row["accuracy"]),
                tuple(word["accuracy"] for word in scores[row["file"]]["words"]),
            )
            for row in csv.DictReader(table)
        ]
