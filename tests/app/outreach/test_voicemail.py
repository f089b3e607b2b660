"""A greeting that sounds like a person's hello costs the learner nothing."""

import pytest

from app.core.end_reasons import EndReason
from app.outreach import outcomes


@pytest.mark.parametrize(
    ("acts", "outcome"),
    [
        (["Hi, it's Ana.", None, None], "voicemail"),
        (["Hello?", "who is this", None, None], "not-confirmed"),
    ],
)
async def test_only_someone_who_replies_can_leave_a_first_call_unconfirmed(office, acts, outcome):
    def twilio_hears_a_person(session):
        outcomes.note_detection(outcomes.find(session, None, placed.leg.sid), "human")

    await office.enrol_due(name="Ana")
    [placed] = await office.sweep("18:00")
    async with office.pick_up(placed) as call:
        await office.services.database.run(twilio_hears_a_person)
        await call.do(*acts)
        assert call.awaiting is None
        call.ending = EndReason.GOODBYE
    assert await office.outcomes() == [outcome]
    assert bool(await office.sweep("2027-01-12 18:00")) == (outcome == "voicemail")
