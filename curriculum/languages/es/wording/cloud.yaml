# What the tutor says when its engines fail. Model-written.
lines:
  cannot_hear: "Ahora no puedo oír, pero las teclas funcionan: marca 4 para seguir."
