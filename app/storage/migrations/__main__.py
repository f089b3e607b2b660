"""Drafts the migration for a change to the tables: `python -m app.storage.migrations "Why"`."""

import sys
import tempfile
from pathlib import Path

import alembic.command

from app.storage.database import Database, migration_config

with tempfile.TemporaryDirectory() as folder:
    database = Database(Path(folder))
    number = len(list(Path(__file__).parent.glob("versions/*.py"))) + 1
    with database.engine.begin() as connection:
        alembic.command.revision(
            migration_config(connection), sys.argv[1], autogenerate=True, rev_id=f"{number:04}"
        )
    database.close()
