"""The benchmark `python -m benchmarks.console`."""
