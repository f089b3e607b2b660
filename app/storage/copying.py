"""Every row of every table, from either kind of database to either."""

from sqlalchemy import JSON, Connection, Table, Text, cast, column, func, select, table

from app.storage.tables import Row
from app.storage.tables.workers import WorkerRow

_ROWS_AT_ONCE = 2000


def count_rows(connection: Connection) -> dict[str, int]:
    return {
        each.name: connection.execute(select(func.count()).select_from(each)).scalar_one()
        for each in _tables()
    }


def replace_rows(source: Connection, target: Connection) -> None:
    """Both must be at the same migration."""
    for each in reversed(_tables()):
        target.execute(each.delete())
    for each in _tables():
        _copy(each, source, target)
        if target.dialect.name == "postgresql":
            _continue_ids(each, target)
            target.exec_driver_sql(f"ANALYZE {_quoted(each, target)}")


def _tables() -> list[Table]:
    """Those that others refer to come first."""
    return [each for each in Row.metadata.sorted_tables if each.name != WorkerRow.__tablename__]


def _copy(original: Table, source: Connection, target: Connection) -> None:
    # JSON goes as its text. As a value, its own null and SQL's NULL would be the same.
    as_text = {each.name for each in original.c if isinstance(each.type, JSON)}
    query = select(*(cast(c, Text) if c.name in as_text else c for c in original.c))
    query = query.order_by(*original.primary_key).execution_options(yield_per=_ROWS_AT_ONCE)
    columns = (column(c.name, None if c.name in as_text else c.type) for c in original.c)
    insert, names = table(original.name, *columns).insert(), [c.name for c in original.c]
    for rows in source.execute(query).partitions():
        target.execute(insert, [dict(zip(names, row, strict=True)) for row in rows])


def _continue_ids(filled: Table, target: Connection) -> None:
    if (ids := filled.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(_quoted(filled, target), ids.name)
        target.execute(select(func.setval(sequence, func.coalesce(func.max(ids), 0) + 1, False)))


def _quoted(named: Table, connection: Connection) -> str:
    return connection.dialect.identifier_preparer.format_table(named)
