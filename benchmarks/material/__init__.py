"""The benchmark `python -m benchmarks.material`."""
