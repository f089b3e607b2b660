"""The language model: its clients, its prompts, and the guard between it and the learner."""
