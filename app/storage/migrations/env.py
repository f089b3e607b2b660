"""Alembic's entry point. The connection comes from `app.storage.database.migration_config`."""

from alembic import context

from app.storage.tables import Row

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Row.metadata,
    render_as_batch=True,  # SQLite alters a table by copying it
)
context.run_migrations()
