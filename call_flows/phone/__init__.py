"""What is said about the telephone itself: calls to the learner, texts, PINs and the teacher."""
