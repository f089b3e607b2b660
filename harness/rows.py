"""Rows for any table, made from its columns, so that tests cover the tables still to come."""

from datetime import UTC, date, datetime, time

from sqlalchemy import JSON, Enum, null

_SAMPLES = {
    int: lambda n: n,
    float: lambda n: n / 3,
    bool: lambda n: n % 2 == 0,
    str: lambda n: f"¿qué 'tal' {n}?",
    bytes: lambda n: bytes([0, 255, n]),
    datetime: lambda n: datetime(2027, 1, n, 17, 0, 0, 123456, UTC),
    date: lambda n: date(2027, 1, n),
    time: lambda n: time(n),
}


def fill(connection, tables):
    """Give each table a full row with the id 7, and one with every NULL it allows with the id 8."""
    for table in tables:
        for n in (7, 8):
            values = {c.name: null() if n == 8 and c.nullable else _sample(c, n) for c in table.c}
            connection.execute(table.insert().values(values))


def _sample(column, n):
    kind = getattr(column.type, "impl_instance", column.type)
    if isinstance(kind, JSON):
        return {"é": [n, None, 0.1]}
    if isinstance(kind, Enum):
        return kind.enums[n % len(kind.enums)]
    return _SAMPLES[kind.python_type](n)
