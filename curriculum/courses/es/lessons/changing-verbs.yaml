id: changing-verbs
title: verbs that change
aim: This lesson is about verbs that change.
topics: [verbs that change]
items:
  - id: entender
    text: entender
    meaning: to understand
  - id: empezar
    text: empezar
    meaning: to begin
    variants: [comenzar]
  - id: volver
    text: volver
    meaning: to come back
    variants: [regresar]
  - id: pensar
    text: pensar
    meaning: to think
  - id: pedir
    text: pedir
    meaning: to ask for
  - id: jugar
    text: jugar
    meaning: to play a game
  - id: encontrar
    text: encontrar
    meaning: to find
  - id: recordar
    text: recordar
    meaning: to remember
  - id: cerrar
    text: cerrar
    meaning: to close
    other_meanings: [close, to shut]
    cue: What is the opposite of [abrir]?
    example:
      text: ¿Puedo cerrar la puerta?
      meaning: Can I close the door?
  - id: abrir
    text: abrir
    meaning: to open
    other_meanings: [open]
    example:
      text: ¿Puedo abrir la ventana?
      meaning: Can I open the window?
  - id: almorzar
    text: almorzar
    meaning: to have lunch
  - id: perder
    text: perder
    meaning: to lose
  - id: terminar
    text: terminar
    meaning: to finish
    variants: [acabar]
patterns:
  - id: stem-change
    title: verbs that change their vowel
    unlocks: [stem-change]
