import pytest

from benchmarks.speaking.__main__ import main


@pytest.mark.parametrize("course", ["es", "en"])
def test_a_beginner_is_speaking_in_their_second_week(course):
    assert main(["--course", course, "--days", "10"]) == 0
