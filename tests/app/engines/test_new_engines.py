"""An engine is added with one file and one line, and old usage is carried into its new form."""

import sys
from contextlib import closing
from datetime import date
from types import ModuleType

import alembic.command
import pytest
from sqlalchemy import text
from sqlmodel import Session, select

from app.engines import registry
from app.engines.stt.base import BatchStt
from app.engines.stt.transcript import Transcript
from app.engines.usage import Meter, Unit, spent_usd
from app.storage import database as storage
from app.storage.postgres import Postgres
from app.storage.sqlite import FILE_NAME, Sqlite
from app.storage.tables.operations import UsageRow
from harness.postgres import open_database
from harness.whisper_server import Heard


class Newcomer(BatchStt):
    name, model = "newcomer", "one"

    def __init__(self, settings):
        pass

    async def transcribe(self, samples, languages, usage):
        usage.add(Meter(self.name, Unit.BATCH_S, 0.25), 2)
        return Transcript("Cero.", "es")


async def test_a_registered_recogniser_takes_over_and_is_billed_under_its_name(cloud, monkeypatch):
    module = ModuleType("app.engines.stt.newcomer")
    module.Newcomer = Newcomer
    monkeypatch.setitem(sys.modules, module.__name__, module)
    monkeypatch.setitem(registry.STT, "stt.newcomer:Newcomer", lambda _: True)
    await cloud.use("groq", "google")
    cloud.whisper.default = Heard(status=503)
    async with cloud.call(lesson="numbers") as caller:
        await caller.turn("dos")
        assert await caller.verdicts() == ["right"]
    assert cloud.health("groq-whisper").cool_down_until and cloud.health("newcomer").successes == 1
    rows = [row for row in await cloud.rows(UsageRow) if row.engine != "google"]
    assert [(row.engine, row.amount, row.cost_usd) for row in rows] == [("newcomer", 2, 0.5)]


def test_stored_usage_keeps_its_amounts_and_its_cost(tmp_path, database_url):
    old = Postgres(database_url) if database_url else Sqlite(tmp_path / FILE_NAME)
    with old.overhaul() as connection:
        alembic.command.upgrade(storage.migration_config(connection), "0003")
        connection.execute(
            text(
                "INSERT INTO usage (day, streaming_s, whisper_s, voice_characters, input_tokens, "
                "output_tokens, cost_usd) VALUES ('2026-12-01', 90.5, 10, 400, 3000, 200, 0.07), "
                "('2026-12-02', 0, 0, 1000, 0, 0, 0.016), ('2026-12-03', 0, 0, 0, 0, 0, 0)"
            )
        )
    with closing(open_database(tmp_path, database_url)) as new, Session(new.engine) as session:
        rows = session.exec(select(UsageRow))
        assert sorted((row.day.day, row.engine, row.unit, row.amount) for row in rows) == [
            (1, "assemblyai", "streaming_s", 90.5),
            (1, "google", "voice_characters", 400),
            (1, "groq", "input_tokens", 3000),
            (1, "groq", "output_tokens", 200),
            (1, "groq-whisper", "whisper_s", 10),
            (2, "google", "voice_characters", 1000),
        ]
        spent = [spent_usd(session, date(2026, 12, day)) for day in (1, 2, 3)]
        assert spent == pytest.approx([0.07, 0.016, 0])
