"""How well each word and sound of a known text was said."""
