lines:
  learner_signed_in: This page is signed in as you. For someone else, sign out first.
