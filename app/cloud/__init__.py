"""The paid engines for hearing and speaking, their health, and what they cost."""
