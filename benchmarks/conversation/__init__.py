"""The benchmark `python -m benchmarks.conversation`."""
