"""What is taught and learnt: classes' courses, word lists, assignments, grades and reviews."""
