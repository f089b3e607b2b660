"""Reads words as textbooks and decks write them: "el/la pintor(a)", "torre (f.)", "look after sb".

What differs between languages is in each one's `notation.yaml`.
"""
