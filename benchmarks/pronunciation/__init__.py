"""Measuring and fitting the pronunciation scorer."""
