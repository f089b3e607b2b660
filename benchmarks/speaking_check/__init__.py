"""How near the speaking check places simulated learners whose knowledge is known."""
