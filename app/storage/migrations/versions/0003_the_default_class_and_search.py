"""The default class, the search of transcripts, and the console's indexes

SQLite alters a table by copying it, which drops its triggers. A migration that does so to `turn`
has to make these again.
"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

# The key holds the call's id above the turn's, so a match is filtered without reading its turn.
# FTS5 takes accents off Latin letters only.
_ENTRY = "{0}.call_id << 32 | {0}.id, replace(replace({0}.text, 'ё', 'е'), 'Ё', 'Е')"
_ADD = f"INSERT INTO turn_search (rowid, text) VALUES ({_ENTRY.format('new')});"
_DROP = (
    f"INSERT INTO turn_search (turn_search, rowid, text) VALUES ('delete', {_ENTRY.format('old')});"
)
_SQLITE = (
    "CREATE VIRTUAL TABLE turn_search USING fts5"
    "(text, content='', detail=none, columnsize=0, tokenize='unicode61 remove_diacritics 2')",
    f"INSERT INTO turn_search (rowid, text) SELECT {_ENTRY.format('turn')} FROM turn",
    f"CREATE TRIGGER turn_search_insert AFTER INSERT ON turn BEGIN {_ADD} END",
    f"CREATE TRIGGER turn_search_delete AFTER DELETE ON turn BEGIN {_DROP} END",
    f"CREATE TRIGGER turn_search_update AFTER UPDATE OF text ON turn BEGIN {_DROP} {_ADD} END",
)
# No extension is needed, since hosts do not all allow one.
_POSTGRESQL = (
    r"""
    CREATE FUNCTION turn_search_plain(text) RETURNS text IMMUTABLE PARALLEL SAFE LANGUAGE sql AS $$
        SELECT regexp_replace(
            regexp_replace(normalize($1, NFD), '[\u0300-\u036f]', '', 'g'),
            '[!-/\u003a-@[-`{-~\u00a1-\u00bf\u2010-\u205e]', ' ', 'g')
    $$
    """,
    "ALTER TABLE turn ADD COLUMN turn_search tsvector "
    "GENERATED ALWAYS AS (strip(to_tsvector('simple', turn_search_plain(text)))) STORED",
    "CREATE INDEX turn_search_index ON turn USING gin (turn_search)",
)


def upgrade() -> None:
    op.execute("INSERT INTO class (name) VALUES ('Dialled in')")
    op.execute("UPDATE learner SET class_id = (SELECT id FROM class)")
    connection = op.get_bind()
    for statement in _SQLITE if connection.dialect.name == "sqlite" else _POSTGRESQL:
        connection.exec_driver_sql(statement)

    op.create_index("console_call_time", "call", ["created_at"])
    answered = sa.column("verdict").is_not(None)
    disputed = sa.column("disputed", sa.Boolean) & sa.column("tutor_verdict").is_(None)
    for name, table, columns, condition in (
        ("answered", "turn", ["learner_id", "at"], answered),
        ("not_right", "turn", ["learner_id", "at"], sa.column("verdict") != "right"),
        ("disputed", "turn", ["learner_id"], disputed),
        ("missed", "card", ["learner_id", "stability", "lapses"], sa.column("lapses") >= 2),
        ("open", "message", ["kind", "learner_id"], sa.column("handled_at").is_(None)),
    ):
        where = {"sqlite_where": condition, "postgresql_where": condition}
        op.create_index(f"console_{table}_{name}", table, columns, **where)  # type: ignore[arg-type]
