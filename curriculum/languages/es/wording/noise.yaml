# What the tutor says when the room keeps it from hearing. Model-written.
lines:
  too_noisy: Hay mucho ruido y me cuesta oírte.
  noisy_goodbye: Con tanto ruido no te oigo. Llámame desde un lugar más tranquilo.
  too_faint: Te oigo muy lejos. Acércate un poco al teléfono, por favor.
  keys_chosen: Te daré opciones. Después de una palabra nueva, marca 5 para seguir.
words:
  by_keys: [responder con el teclado, teclas, teclado, el teclado]
