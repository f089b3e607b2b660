"""The keys that something outside the tutor presses or names."""

SUGGESTION_KEYS = ("6", "7", "8")  # which leave repeat, slower and hint where they always are
SAY_KEY, FINISH_KEY = "3", "7"  # of the live coach
