"""The benchmark `python -m benchmarks.errors_kept`."""
