"""Questions in the taught language: about the learner, and about a story."""
