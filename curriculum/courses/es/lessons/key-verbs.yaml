id: key-verbs
title: verbs you need all the time
aim: This lesson is about verbs you need all the time.
topics: [verbs you need all the time]
items:
  - id: saber
    text: saber
    meaning: to know a fact
  - id: conocer
    text: conocer
    meaning: to know a person
  - id: decir
    text: decir
    meaning: to say
  - id: dar
    text: dar
    meaning: to give
  - id: poner
    text: poner
    meaning: to put
  - id: traer
    text: traer
    meaning: to bring
  - id: oir
    text: oír
    meaning: to hear
  - id: llevar
    text: llevar
    meaning: to carry
  - id: llamar
    text: llamar
    meaning: to call
  - id: usar
    text: usar
    meaning: to use
  - id: escribir
    text: escribir
    meaning: to write
  - id: escuchar
    text: escuchar
    meaning: to listen
  - id: la-verdad
    text: la verdad
    meaning: truth
patterns:
  - id: irregular-i
    title: hago, pongo, salgo
    unlocks: [irregular.present]
  - id: saber-conocer
    title: two ways to know
    unlocks: [use-saber, use-conocer]
