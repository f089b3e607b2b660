"""Demonstrations that need no account: a simulated class, and a simulated callback."""
