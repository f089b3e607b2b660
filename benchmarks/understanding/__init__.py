"""The benchmark `python -m benchmarks.understanding`."""
