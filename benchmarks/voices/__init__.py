"""The benchmark `python -m benchmarks.voices`."""
