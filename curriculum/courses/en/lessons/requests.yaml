id: requests
title: pedir un favor
aim: El tema de esta lección es pedir un favor.
topics: [pedir un favor]
items:
  - id: give
    text: give
    meaning: dar
  - id: tell
    text: tell
    meaning: contar
  - id: show
    text: show
    meaning: mostrar
  - id: ask
    text: ask
    meaning: preguntar
  - id: send
    text: send
    meaning: enviar
  - id: borrow
    text: borrow
    meaning: pedir prestado
  - id: explain
    text: explain
    meaning: explicar
  - id: sign
    text: sign
    meaning: firmar
  - id: problem
    text: problem
    meaning: el problema
    other_meanings: [problema]
  - id: more
    text: more
    meaning: más
  - id: another
    text: another
    meaning: otro
  - id: someone
    text: someone
    meaning: alguien
    variants: [somebody]
  - id: about
    text: about
    meaning: acerca de
patterns:
  - id: could-you
    title: podría usted
    unlocks: [could]
    words: [could]
  - id: would-you-like
    title: le gustaría
    words: [would]
