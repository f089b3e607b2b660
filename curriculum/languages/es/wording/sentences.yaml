# Asking for sentences. Model-written.
lines:
  ask_sentence: "Cómo dirías: | {meaning}"
  ask_next_sentence: "Ahora: | {meaning}"
  pattern_example: "Por ejemplo: | {meaning}"
  sentence_is: "Se dice: [{text}]."
  sentence_again: "[{text}]."
  in_parts: Vamos por partes, desde el final.
  cause_unfinished: Así empieza, pero falta el resto.
