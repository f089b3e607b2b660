"""Scoring pronunciation during a call, and keeping the scores."""
