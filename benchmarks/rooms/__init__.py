"""The benchmark `python -m benchmarks.rooms`."""
