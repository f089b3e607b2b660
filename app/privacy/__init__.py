"""Exporting, erasing, expiring and backing up learners' data."""
