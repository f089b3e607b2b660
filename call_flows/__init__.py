"""What the tutor does next. Things heard in, things to say and to record out; no I/O."""
