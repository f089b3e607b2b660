"""How many good and bad replies of a language model the guard refuses."""
