"""Outgoing calls and texts, and the consent and rules that limit them."""
