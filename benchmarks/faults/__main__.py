"""Break things on purpose, and check what callers, operators and the database see.

Run it from the repository's root. It exits non-zero if any promise is broken.
"""

import argparse
import sys
import time
import traceback
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.faults.trial import Trial

_SCENARIOS = ("churn", "kills", "database", "disk", "voices", "hearing", "line", "fuzz", "growth")
_RESULTS = {True: "ok", False: "FAILED", None: ""}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.faults", description=__doc__)
    parser.add_argument(
        "scenarios", nargs="*", metavar="SCENARIO", help=f"default: {' '.join(_SCENARIOS)}"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--quick", action="store_true", help="the sizes that the tests use")
    arguments = parser.parse_args()
    if unknown := sorted(set(arguments.scenarios) - set(_SCENARIOS)):
        parser.error(f"no scenario is called {unknown[0]}; choose from {', '.join(_SCENARIOS)}")
    failed = [
        name
        for name in arguments.scenarios or _SCENARIOS
        if not _passes(name, arguments.seed, arguments.quick)
    ]
    print(f"FAILED: {', '.join(failed)}" if failed else "Every promise was kept.")
    sys.exit(bool(failed))


def _passes(name: str, seed: int, quick: bool) -> bool:
    began = time.monotonic()
    with TemporaryDirectory(prefix="digame-faults-") as folder:
        trial = Trial(Path(folder), seed, quick)
        try:
            import_module(f"benchmarks.faults.{name}").run(trial)
        except Exception as error:
            traceback.print_exc()
            trial.check("it ran to its end", False, type(error).__name__)
    print(f"{name}: seed {seed}, {time.monotonic() - began:.0f} s")
    width = max((len(each.what) for each in trial.findings), default=0)
    for each in trial.findings:
        print(f"  {_RESULTS[each.holds]:6}  {each.what:{width}}  {each.value}".rstrip())
    print(flush=True)
    return not trial.failures


if __name__ == "__main__":
    main()
