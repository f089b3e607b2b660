import logging
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.core.logs import MaskingFormatter
from app.core.phone_numbers import e164, likely_zone


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("+12025550123", "+12025550123"),
        (" +34 612-34-56-78", "+34612345678"),
        ("+5215512345678", "+525512345678"),
        *[(withheld, None) for withheld in ("anonymous", "Restricted", "", "client:someone")],
        *[(f"+{word}", None) for word in (266696687, 7378742833, 2562533, 8656696, 86282452253)],
    ],
)
def test_a_caller_is_known_by_a_whole_number_only(text, number):
    assert e164(text) == number


@given(st.from_regex(r"\+[\d ().-]{0,18}", fullmatch=True) | st.text())
def test_a_number_once_read_reads_the_same_again(text):
    number = e164(text)
    assert number is None or e164(number) == number


@pytest.mark.parametrize(
    ("address", "default", "zone"),
    [
        ("+12025550123", "UTC", "America/New_York"),
        ("+34612345678", "UTC", "Europe/Madrid"),
        ("+34612345678", "Atlantic/Canary", "Atlantic/Canary"),
        ("+61412345678", "UTC", "Australia/Sydney"),
        ("+61412345678", "Australia/Perth", "Australia/Perth"),
        ("+79123456789", "UTC", "Europe/Moscow"),
        ("+77710009998", "UTC", "Asia/Almaty"),
        ("+64211234567", "UTC", "Pacific/Auckland"),
        ("+593991234567", "UTC", "America/Guayaquil"),
        ("+447400123456", "UTC", "Europe/London"),
        ("+18762101234", "UTC", "America/Jamaica"),
        ("browser:1", "Europe/Lisbon", "Europe/Lisbon"),
    ],
)
def test_a_zone_comes_from_the_number_and_then_from_the_default(address, default, zone):
    assert likely_zone(address, ZoneInfo(default)) == zone


def test_logs_mask_phone_numbers():
    record = logging.makeLogRecord({"msg": "from %s", "args": ("+12025550123",)})
    assert MaskingFormatter().format(record) == "from +***23"
