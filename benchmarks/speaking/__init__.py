"""How much a simulated beginner speaks, through the code of `digame chat --json`."""
