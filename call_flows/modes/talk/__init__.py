"""Free conversation, with a language model."""
