id: right-now
title: ahora mismo
aim: El tema de esta lección es ahora mismo.
topics: [ahora mismo]
scene: phone-call
items:
  - id: call
    text: call
    meaning: llamar
  - id: watch
    text: watch
    meaning: mirar
  - id: tv
    text: TV
    meaning: la televisión
    other_meanings: [televisión]
  - id: listen
    text: listen
    meaning: escuchar
  - id: read
    text: read
    meaning: leer
  - id: play
    text: play
    meaning: jugar
  - id: clean
    text: clean
    meaning: limpiar
  - id: make
    text: make
    meaning: hacer o preparar
  - id: use
    text: use
    meaning: usar
  - id: right-now
    text: right now
    meaning: ahora mismo
  - id: later
    text: later
    meaning: más tarde
  - id: still
    text: still
    meaning: todavía
  - id: see
    text: see
    meaning: ver
patterns:
  - id: progressive
    title: lo que pasa ahora
    unlocks: [progressive, gerund]
  - id: him-them
    title: lo, la, los y nos
    words: [him, us, them]
