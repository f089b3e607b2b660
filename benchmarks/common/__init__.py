"""What several benchmarks need: recordings, callers and a running service."""
