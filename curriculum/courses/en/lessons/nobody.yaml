id: nobody
title: nadie y nada
aim: El tema de esta lección es nadie y nada.
topics: [nadie y nada]
items:
  - id: nothing
    text: nothing
    meaning: nada
  - id: nobody
    text: nobody
    meaning: nadie
    variants: [no one]
  - id: anything
    text: anything
    meaning: cualquier cosa
    kind: word
  - id: anyone
    text: anyone
    meaning: cualquier persona
    kind: word
    variants: [anybody]
  - id: anymore
    text: anymore
    meaning: ya no
  - id: either
    text: either
    meaning: tampoco
  - id: only
    text: only
    meaning: solamente
  - id: other
    text: other
    meaning: otros, los demás
    other_meanings: [otros]
  - id: both
    text: both
    meaning: ambos
  - id: empty
    text: empty
    meaning: vacío
    kind: adjective
  - id: full
    text: full
    meaning: lleno
    kind: adjective
  - id: somewhere
    text: somewhere
    meaning: en algún lugar
  - id: else
    text: else
    meaning: más, distinto
    other_meanings: [más]
patterns:
  - id: one-negative
    title: una sola negación
