"""The lesson, which every other mode comes back to."""
