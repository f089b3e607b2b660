"""Proofs of the sweep. Each exits non-zero if its promise is broken. No real phone is rung."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.callbacks import crashes, size, year
from benchmarks.callbacks.school import Report

_PROOFS: dict[str, Callable[[Path, str | None], Report]] = {
    "crashes": crashes.run,
    "year": year.run,
    "size": size.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("proof", choices=_PROOFS)
    parser.add_argument("--database-url", help="an empty PostgreSQL database; default: SQLite")
    arguments = parser.parse_args()
    with TemporaryDirectory() as home:
        report = _PROOFS[arguments.proof](Path(home), arguments.database_url)
    print(*report.lines, *(f"BROKEN: {fault}" for fault in report.faults), sep="\n")
    sys.exit(bool(report.faults))


if __name__ == "__main__":
    main()
