id: advice
title: dar consejos
aim: El tema de esta lección es dar consejos.
topics: [dar consejos]
items:
  - id: careful
    text: careful
    meaning: cuidadoso
    kind: adjective
  - id: dangerous
    text: dangerous
    meaning: peligroso
    kind: adjective
  - id: healthy
    text: healthy
    meaning: saludable
    kind: adjective
  - id: rule
    text: rule
    meaning: la regla
    other_meanings: [regla]
  - id: allowed
    text: allowed
    meaning: permitido
    kind: adjective
  - id: worry
    text: worry
    meaning: preocuparse
  - id: keep
    text: keep
    meaning: guardar o mantener
  - id: quit
    text: quit
    meaning: dejar un hábito
  - id: advice
    text: advice
    meaning: el consejo
    other_meanings: [consejo]
  - id: follow
    text: follow
    meaning: seguir
  - id: touch
    text: touch
    meaning: tocar
  - id: law
    text: law
    meaning: la ley
    other_meanings: [ley]
  - id: ticket
    text: ticket
    meaning: la multa o el boleto
patterns:
  - id: should
    title: deberías
    unlocks: [should]
    words: [should]
  - id: must
    title: las reglas
    unlocks: [must]
    words: [must]
