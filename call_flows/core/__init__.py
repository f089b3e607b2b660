"""What every mode is built from: the call's state, a turn, modes and commands."""
