"""What is taught, and no sound: courses as data, grading of text and memory."""
