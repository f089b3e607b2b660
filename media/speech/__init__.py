"""Voices and the cache of what they have said."""
