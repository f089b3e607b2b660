"""The handlers of the tutor's effects: the coach, the LLM, pronunciation and identity."""
