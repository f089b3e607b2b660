"""The benchmark `python -m benchmarks.call_cost`."""
