"""Scores how well each word and sound of a known text was said. `scorer.py` is the way in."""
