"""How many free replies the scenes follow."""
