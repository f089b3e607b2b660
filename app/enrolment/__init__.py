"""Putting learners on phone numbers, and their PINs."""
