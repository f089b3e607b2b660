"""Calls that are on hold, and one row for a phone that was stored in two forms"""

import re
from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlmodel.sql.sqltypes import UTCDateTime

revision = "0010"
down_revision = "0009"

_NUMBER = sa.table(
    "number", *map(sa.column, ("id", "address", "consented_at", "consented_by", "stopped_at"))
)
_LEARNER = sa.table("learner", sa.column("number_id"), sa.column("callback_time"))
_CALLBACK = sa.table("callback", sa.column("number_id"), sa.column("day"), sa.column("attempt"))
_TEXT_BLOCK = sa.table("text_block", sa.column("number_id"))


def upgrade() -> None:
    op.add_column("number", sa.Column("held_at", UTCDateTime()))
    connection = op.get_bind()
    query = sa.select(_NUMBER).where(_NUMBER.c.address.like("+5%"))
    numbers = {row.address: row for row in connection.execute(query)}
    for address, short in numbers.items():
        brazilian = re.sub(r"^(\+55\d\d)([6-9]\d{7})$", r"\g<1>9\2", address)
        with_nine = re.sub(r"^\+54([1-8]\d{9})$", r"+549\1", brazilian)
        if with_nine != address and with_nine in numbers:
            _merge(connection, short, into=numbers[with_nine])
        elif brazilian != address:  # an Argentine number without its 9 may be a fixed line
            connection.execute(_NUMBER.update().filter_by(id=short.id).values(address=brazilian))


def _merge(connection: sa.Connection, twin: sa.Row[Any], into: sa.Row[Any]) -> None:
    """A stop of either holds for both. The consent of one starts no calls for the other."""
    agreed = into if into.consented_at else twin
    for number in (twin, into):
        if agreed.consented_at and not number.consented_at:
            unagreed = _LEARNER.update().filter_by(number_id=number.id)
            connection.execute(unagreed.values(callback_time=None))
    connection.execute(
        _NUMBER.update()
        .filter_by(id=into.id)
        .values(
            consented_at=agreed.consented_at,
            consented_by=agreed.consented_by,
            stopped_at=into.stopped_at or twin.stopped_at,
        )
    )

    # These two tables allow a number only one row of a kind.
    if connection.execute(sa.select(_TEXT_BLOCK).filter_by(number_id=into.id)).first():
        connection.execute(_TEXT_BLOCK.delete().filter_by(number_id=twin.id))
    rung_on = sa.select(_CALLBACK.c.day).filter_by(number_id=into.id)
    same_day = _CALLBACK.update().filter_by(number_id=twin.id).where(_CALLBACK.c.day.in_(rung_on))
    connection.execute(same_day.values(attempt=None))

    for (_, name), keys in sa.inspect(connection).get_multi_foreign_keys().items():
        if any(key["referred_table"] == "number" for key in keys):
            rows = sa.table(name, sa.column("number_id")).update().filter_by(number_id=twin.id)
            connection.execute(rows.values(number_id=into.id))
    connection.execute(_NUMBER.delete().filter_by(id=twin.id))
