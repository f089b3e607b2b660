"""What a learner's words mean: an intent, an answer, or a choice from a menu."""
