"""The benchmark `python -m benchmarks.teaching`."""
