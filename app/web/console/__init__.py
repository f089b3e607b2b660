"""The teachers' console, at /admin."""
