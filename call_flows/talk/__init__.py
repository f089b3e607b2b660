"""What the tutor does with a language model's help, and what it does when that help fails."""
