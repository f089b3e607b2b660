"""A stop outlives an outage of the database, a full disk and the worker that heard it."""

import errno
from contextlib import contextmanager

import pytest
from sqlalchemy.exc import OperationalError

from app.runtime.heartbeat import Heartbeat
from app.storage.database import Database
from app.storage.journal import Journal
from app.storage.tables import MessageRow
from harness.calls import NUMBER


@contextmanager
def outage():
    def fail(*_):
        raise OperationalError("", None, Exception("connection refused"))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Database, "_until_committed", fail)
        yield


async def replace_worker(office):
    """The old one stores nothing as it goes, as if it had been killed."""
    office.services.journal = Journal(office.settings.home / "elsewhere")
    await office.start()


@pytest.mark.parametrize("is_disk_full", [False, True])
@pytest.mark.parametrize("said", ["STOP", "I withdraw my consent", "too many calls"])
async def test_a_text_in_an_outage_outlives_the_worker(office, monkeypatch, said, is_disk_full):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    await office.enrol_due()
    if is_disk_full:
        monkeypatch.setattr("app.storage.journal.os.fsync", no_room)
    with outage():
        assert await office.text(said) is None
    await replace_worker(office)
    assert not await office.sweep("18:00")
    status = await office.status()
    assert (status.held, status.stopped) == (said == "too many calls", said != "too many calls")
    assert not office.services.journal.entries()


async def test_texts_that_waited_keep_their_order_and_get_their_replies(office):
    await office.enrol_due()
    with outage():
        for text in ("STOP", "START", "I'll be late"):
            office.set_clock(f"12:0{len(office.services.journal.entries()) + 1}")
            await office.text(text)
    assert await office.sweep("18:00")
    assert [row.text for row in await office.rows(MessageRow)] == ["I'll be late"]
    assert [to for to, body in office.texts if "teacher" in body] == [NUMBER]


async def test_a_start_that_another_machine_held_does_not_undo_a_later_stop(office):
    await office.enrol_due()
    ours, theirs = office.services.journal, Journal(office.settings.home / "theirs")
    office.services.journal = theirs
    with outage():
        await office.text("START")
    office.services.journal = ours
    office.set_clock("12:05")
    await office.text("STOP")
    office.services.journal = theirs
    assert not await office.sweep("18:00") and not theirs.entries()


async def test_after_an_outage_dialling_waits_for_other_machines_to_store_their_stops(office):
    await office.enrol_due()
    office.set_clock("18:00")
    office.worker.worker_id += "-second"
    heartbeat = Heartbeat(office.worker)
    with outage():
        await heartbeat.beat()
    assert not await office.sweep()
    await heartbeat.beat()
    assert not await office.sweep()
    assert await office.sweep(after_s=15)
    await heartbeat.stop()


@pytest.mark.parametrize("keys", ["9", "19"], ids=["at once", "behind a turn that fails"])
async def test_key_nine_in_an_outage_holds_and_the_caller_is_told(speaking_office, keys):
    office = speaking_office
    await office.enrol_due(lesson="numbers")
    async with office.call() as caller:
        played = caller._played
        with outage():
            for key in keys:
                await caller.press(key)
            assert await caller.until(lambda: not caller.is_up, 30)
    apology = len(office.engines.apology["en"]) * (keys != "9")
    assert caller._played - played == apology + len(office.engines.stop_holds["en"])
    await replace_worker(office)
    assert not await office.sweep("18:00") and (await office.status()).stopped
