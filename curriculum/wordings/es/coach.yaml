lines:
  learner_signed_in: Esta página tiene tu sesión abierta. Para otra persona, ciérrala primero.
