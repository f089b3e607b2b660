"""Recognisers: what was said, judged against what was expected."""
