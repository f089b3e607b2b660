"""The local recogniser, which judges what was said against what was expected.

`local.py` is the way in, and `docs/speech.md` walks through its steps. Scores are natural
logarithms of probabilities, and a difference between two is in "nats".
"""
