"""A phone that carriers write in two ways is one phone."""

from contextlib import closing
from datetime import UTC, date, datetime

import alembic.command
import pytest
from pydantic import SecretStr
from sqlalchemy import MetaData, select

from app.storage.database import Database, _backend, migration_config
from app.storage.tables import NumberRow

ARGENTINE, BRAZILIAN = ("+5491123456789", "+541123456789"), ("+5511987654321", "+551187654321")
IN_REACH = {"timezone": "America/New_York"}


@pytest.mark.parametrize("forms", [ARGENTINE, BRAZILIAN])
@pytest.mark.parametrize("enrolled", [0, 1])
async def test_either_form_stops_the_calls_and_the_mobile_form_is_rung(office, forms, enrolled):
    await office.start(allowed_countries="AR BR")
    await office.enrol_due(forms[enrolled], name="Ana", **IN_REACH)
    other = forms[1 - enrolled]
    twin = await office.api.post("/api/learners", json={"phone": other, "name": "Luis"})
    assert twin.status_code == 409
    await office.text("STOP", other)
    assert not await office.sweep("18:00")
    await office.text("START", other)
    [placed] = await office.sweep("18:05")
    assert placed.fields["To"] == forms[0] and len(await office.rows(NumberRow)) == 1


async def test_an_argentine_fixed_line_is_rung_without_the_nine(office):
    await office.start(allowed_countries="AR")
    await office.enrol_due("+541143214321", **IN_REACH)
    [placed] = await office.sweep("18:00")
    assert placed.fields["To"] == "+541143214321"


def test_rows_stored_under_both_forms_are_merged_and_a_stop_wins(tmp_path, database_url):
    home, url, at = tmp_path / "old", database_url and SecretStr(database_url), datetime.now(UTC)
    addresses = [*ARGENTINE, *BRAZILIAN, "+552188887777", "+541143214321"]
    backend = _backend(home, url)
    with backend.overhaul() as connection:
        alembic.command.upgrade(migration_config(connection), "0003")
        (old := MetaData()).reflect(connection)

        def add(table, **values):
            connection.execute(old.tables[table].insert().values(**values))

        for n, address in enumerate(addresses, 1):
            marks = {1: "consented_at", 2: "stopped_at", 4: "consented_at"}
            add("number", id=n, address=address, **({marks[n]: at} if n in marks else {}))
            times = {"created_at": at, "chosen_at": at, "callback_time": "18:00"}
            add("learner", id=n, number_id=n, timezone="UTC", progress={}, **times)
            daily = {"day": date(2027, 1, 11), "attempt": 1, "due_at": at, "confirmed": False}
            words = {"purpose": "review", "asked": "", "outcome": "busy", "detail": ""}
            add("callback", reference=str(n), number_id=n, learner_id=n, **daily, **words)
            if n <= 2:
                add("text_block", number_id=n)
    backend.engine.dispose()

    with closing(Database(home, url)) as new, new.engine.begin() as connection:

        def rows(table, *names):
            return sorted(connection.execute(select(*old.tables[table].c[names])).all())

        assert [
            (address, bool(agreed), bool(stopped))
            for _, address, agreed, stopped in rows(
                "number", "id", "address", "consented_at", "stopped_at"
            )
        ] == [
            (ARGENTINE[0], True, True),
            (BRAZILIAN[0], True, False),
            ("+5521988887777", False, False),
            ("+541143214321", False, False),
        ]
        assert rows("learner", "id", "number_id", "callback_time")[:4] == [
            (1, 1, "18:00"),
            (2, 1, None),
            (3, 3, None),
            (4, 3, "18:00"),
        ]
        assert rows("callback", "number_id") == [(1,), (1,), (3,), (3,), (5,), (6,)]
        assert rows("text_block", "number_id") == [(1,)]
