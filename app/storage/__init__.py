"""What is kept of learners and their calls."""
