"""The benchmark `python -m benchmarks.word_forms`."""
