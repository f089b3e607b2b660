import pytest

from benchmarks.faults import line
from benchmarks.faults.trial import Trial


@pytest.mark.parametrize("fault", line.FAULTS)
async def test_a_bad_line_costs_no_answer_and_invents_none(world, tmp_path, fault):
    trial = Trial(tmp_path, quick=True)
    await line.call_over(world, trial, fault)
    assert not trial.failures
