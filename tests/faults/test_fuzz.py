"""A small form of `python -m benchmarks.faults fuzz`."""

import asyncio

from benchmarks.faults import fuzz
from benchmarks.faults.trial import Trial


def test_damaged_streams_webhooks_and_files_are_taken_or_clearly_refused(tmp_path):
    trial = Trial(tmp_path, quick=True)
    asyncio.run(fuzz.run(trial))
    assert not trial.failures
