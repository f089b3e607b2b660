"""A live call: its audio loop, its metrics, and the worker that holds it."""
