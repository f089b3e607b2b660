"""The live coach, which listens in on a real conversation."""
