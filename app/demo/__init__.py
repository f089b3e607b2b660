"""A class of simulated learners, so that a newcomer sees the console alive."""
