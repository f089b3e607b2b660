"""The tutor's use of a language model: its prompts, and the guard on what the model says."""
