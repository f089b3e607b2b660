"""Routing calls, and the carriers that bring them."""
