"""The level test."""
