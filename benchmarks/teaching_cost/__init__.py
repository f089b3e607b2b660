"""The benchmark `python -m benchmarks.teaching_cost`."""
