"""The live coach, which listens in on a real conversation. The app makes its cards."""
