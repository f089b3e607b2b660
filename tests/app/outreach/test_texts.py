"""The text after a call, and what texts cost."""

import asyncio
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.core.messages import languages
from app.outreach.notices import TEXTED, worded
from app.outreach.recaps import recap, send_recaps
from app.outreach.texts import segments, send_text
from harness.calls import NUMBER

TODAY = date(2027, 1, 11)


async def test_a_recap_goes_once_to_those_who_asked_for_it(either_office):
    world = either_office
    for number, asks in ((NUMBER, ["text me after each call", "yes"]), ("+12025550124", [])):
        await world.enrol(number, lesson="numbers")
        async with world.ring_in(number) as call:
            await call.do(*asks)
            await call.do(word := call.awaiting.answers[0])
    async with world.ring_in():  # and practises nothing
        pass
    world.epoch += timedelta(seconds=15)
    await asyncio.gather(*(send_recaps(world.services) for _ in range(3)))
    [(to, body)] = world.texts
    assert to == NUMBER and word in body and "tomorrow" in body and "STOP" in body

    await world.text("STOP")
    assert not await send_text(world.services, 1, "A code") and len(world.texts) == 1


@pytest.mark.parametrize(
    ("body", "count"),
    [("ñ" * 160, 1), ("é" * 161, 2), ("€" * 81, 2), ("á" * 70, 1), ("a" * 134 + "í", 3)],
)
def test_segments_are_counted_as_carriers_bill_them(body, count):
    assert segments(body) == count


@pytest.mark.parametrize("language", languages())
def test_each_reply_is_one_segment(language):
    for key in TEXTED:
        assert segments(worded(language, key, number="+123456789012345")) == 1, key


@given(
    st.lists(st.text("abcñéáíж ", min_size=1, max_size=30), min_size=1, max_size=25),
    st.integers(-3, 400),
    st.sampled_from(languages()),
)
def test_a_recap_keeps_its_accents_within_two_segments(words, days, language):
    body = recap(words, TODAY + timedelta(days), TODAY, language)
    assert words[0] in body and segments(body) <= 2
