"""The benchmark `python -m benchmarks.grading`."""
