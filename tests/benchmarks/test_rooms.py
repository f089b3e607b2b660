"""The quick form of `benchmarks.rooms`: one recorded learner, and a television."""

import pytest

from benchmarks.rooms.trials import Trials
from benchmarks.rooms.voices import cast


@pytest.fixture
def trials(world, runner, recordings, tmp_path_factory):
    trials = Trials(world, cast(recordings, 1, tuning=True), speakers=1, sentences=1, seed=1)
    runner.run(trials.start(tmp_path_factory.mktemp("course")))
    return trials


async def test_a_learner_is_heard_over_a_television(trials, runner):
    tally = await trials.words(talk_under_db=25)
    assert tally.passed >= tally.answers - 1 and not tally.blamed, tally.misses
    assert not tally.interruptions and tally.slowest_reply_s <= 3


async def test_a_phone_beside_a_television_is_hung_up_with_nothing_graded(trials, runner):
    [call] = await trials.left_by_a_television(talk_under_db=15, answers=0)
    assert call.hung_up_after_s < 120 and not call.grades and not call.words_stored
    assert "It's noisy there" in call.said


async def test_a_bystanders_right_answer_is_not_graded(trials, runner):
    assert await trials.bystanders(under_db=15) == [False]


async def test_a_television_as_loud_as_the_learner_who_left_is_not_taken_for_them(trials, runner):
    [call] = await trials.left_by_a_television(talk_under_db=0, answers=1)
    assert call.hung_up_after_s < 120 and not call.grades and not call.words_stored
    assert "Press 1 for keypad answers" in call.said


async def test_a_false_start_and_a_pause_are_waited_out(trials, runner):
    tally = await trials.false_starts()
    assert (tally.passed, tally.cut_into) == (1, 0), tally.misses
