"""Makes sure that no id is given out twice, so that an old link never reaches a newer row.

PostgreSQL counts each table's ids in a sequence. SQLite does so only for a table that is declared
AUTOINCREMENT; in any other it gives the id of a deleted last row to the next one.
"""

from collections.abc import Mapping

from sqlalchemy import Connection, text

# Ids to pass over where some may have been given out that the database has no record of.
UNRECORDED_IDS = 1_000_000

_PLAIN_KEY = "PRIMARY KEY (id)"
_COUNTED_KEY = "PRIMARY KEY (id AUTOINCREMENT)"
_SQLITE_TABLES = """
    SELECT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
    WHERE t.type = 'table' AND t.sql LIKE '%AUTOINCREMENT%' AND c.name = 'id'
"""
_POSTGRESQL_TABLES = """
    SELECT table_name FROM information_schema.columns
    WHERE table_schema = current_schema() AND column_name = 'id' AND column_default LIKE 'nextval%'
"""
_SEQUENCE = "pg_get_serial_sequence(quote_ident(:table), 'id')"


def last_ids(connection: Connection) -> dict[str, int]:
    """The highest id that each table has ever held, or 0."""
    if connection.dialect.name == "sqlite":
        tables, counter = _SQLITE_TABLES, "SELECT seq FROM sqlite_sequence WHERE name = :table"
    else:
        tables, counter = _POSTGRESQL_TABLES, f"SELECT pg_sequence_last_value({_SEQUENCE})"
    return {
        table: max(
            connection.scalar(text(counter), {"table": table}) or 0,
            connection.scalar(text(f'SELECT max(id) FROM "{table}"')) or 0,
        )
        for table in connection.scalars(text(tables)).all()
    }


def continue_after(connection: Connection, taken: Mapping[str, int], skip: int = 0) -> None:
    """Make each table's next id higher than the one in `taken`, by `skip` more. None goes down."""
    for table, last in last_ids(connection).items():
        values = {"table": table, "last": max(last, taken.get(table, 0) + skip)}
        if connection.dialect.name == "sqlite":
            connection.execute(text("DELETE FROM sqlite_sequence WHERE name = :table"), values)
            connection.execute(text("INSERT INTO sqlite_sequence VALUES (:table, :last)"), values)
        elif values["last"]:
            connection.execute(text(f"SELECT setval({_SEQUENCE}, :last)"), values)


def add_autoincrement(connection: Connection) -> None:
    """Rebuild with AUTOINCREMENT each SQLite table that lacks it. Foreign keys must be off."""
    schema = connection.exec_driver_sql(
        "SELECT type, tbl_name, sql FROM sqlite_master WHERE sql IS NOT NULL"
    ).all()
    for kind, table, sql in schema:
        if kind == "table" and "\tid INTEGER" in sql and _PLAIN_KEY in sql:
            for statement in (
                f'CREATE TABLE rows_in_transit AS SELECT * FROM "{table}"',
                f'DROP TABLE "{table}"',
                sql.replace(_PLAIN_KEY, _COUNTED_KEY),
                f'INSERT INTO "{table}" SELECT * FROM rows_in_transit',
                "DROP TABLE rows_in_transit",
                *(each.sql for each in schema if each.tbl_name == table and each.type != "table"),
            ):
                connection.exec_driver_sql(statement)


def mend_after_migration(connection: Connection, counts: dict[str, int]) -> None:
    """Give SQLite's new and altered tables AUTOINCREMENT, and bring `counts` up to date.

    Alembic alters a table by copying it. The copy lacks AUTOINCREMENT, and so loses its count.
    """
    if connection.dialect.name == "sqlite" and (counts or last_ids(connection)):
        add_autoincrement(connection)
        continue_after(connection, counts)
        counts.update(last_ids(connection))
