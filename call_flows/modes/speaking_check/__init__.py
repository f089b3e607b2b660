"""The speaking check, which places a learner in the course and shows what they can now do."""
