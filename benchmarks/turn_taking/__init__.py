"""The benchmark `python -m benchmarks.turn_taking`."""
