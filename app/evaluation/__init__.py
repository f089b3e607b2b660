"""Trying a language model on the tutor's real prompts, for `digame eval`."""
