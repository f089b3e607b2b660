"""The calls and texts that we make, and the rules that hold them back."""
