"""The browser phone: its page, and who may use it."""
