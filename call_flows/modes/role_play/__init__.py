"""Role-play of the course's scenes."""
