"""A small form of `python -m benchmarks.faults growth`, which counts work and times nothing."""

from app.session.tutor_session import TutorSession
from app.storage import calls
from benchmarks.faults import growth
from benchmarks.faults.growth import typed
from benchmarks.faults.growth.meter import counting
from benchmarks.faults.trial import Trial


def test_a_tenfold_call_or_history_costs_no_more_work_a_turn(tmp_path):
    trial = Trial(tmp_path, quick=True)
    growth.run(trial)
    assert not trial.failures


async def test_a_turn_that_reads_the_whole_transcript_would_be_caught(
    runner, tmp_path, monkeypatch
):
    respond = TutorSession.respond

    async def wastefully(tutor_session, event):
        await tutor_session.services.database.read(calls.turns_of, tutor_session.call.id)
        return await respond(tutor_session, event)

    monkeypatch.setattr(TutorSession, "respond", wastefully)
    usual, tenfold = await typed.long_lesson(6, tmp_path / "home", counting)
    assert tenfold["SQLite steps"] > 2 * usual["SQLite steps"]
