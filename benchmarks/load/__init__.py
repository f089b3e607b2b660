"""How many calls a machine holds, and what each costs it."""
