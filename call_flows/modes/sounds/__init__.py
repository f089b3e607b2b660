"""Pronunciation in a call: tips, and practice with minimal pairs."""
