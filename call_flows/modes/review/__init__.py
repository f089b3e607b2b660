"""A review of the items that are due."""
