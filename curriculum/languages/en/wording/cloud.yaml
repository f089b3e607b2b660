# What the tutor says when its engines fail. Model-written.
lines:
  cannot_hear: "My hearing is out of order, but the keys work: press 4 to go on."
