"""Proofs of the sweep: `python -m benchmarks.callbacks --help`."""
