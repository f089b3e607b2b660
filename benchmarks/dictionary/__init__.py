"""The benchmark `python -m benchmarks.dictionary`."""
