"""The database: its tables, migrations and queries."""
