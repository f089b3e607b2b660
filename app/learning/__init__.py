"""What teachers set: classes' courses, word lists, assignments and changed grades."""
