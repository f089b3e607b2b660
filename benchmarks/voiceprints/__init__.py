"""The benchmark `python -m benchmarks.voiceprints`."""
