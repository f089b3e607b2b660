id: yesterday
title: lo que hiciste
aim: El tema de esta lección es lo que hiciste.
topics: [lo que hiciste]
items:
  - id: arrive
    text: arrive
    meaning: llegar
  - id: move
    text: move
    meaning: mudarse
  - id: wash
    text: wash
    meaning: lavar
  - id: try
    text: try
    meaning: intentar
  - id: happen
    text: happen
    meaning: pasar, ocurrir
    other_meanings: [pasar]
  - id: change
    text: change
    meaning: cambiar
  - id: miss
    text: miss
    meaning: perderse o extrañar
  - id: answer
    text: answer
    meaning: contestar
  - id: fix
    text: fix
    meaning: arreglar
    variants: [repair]
  - id: check
    text: check
    meaning: revisar
  - id: decide
    text: decide
    meaning: decidir
  - id: all
    text: all
    meaning: todo
  - id: first
    text: first
    meaning: primero
patterns:
  - id: past-ed
    title: el pasado regular
    unlocks: [past]
  - id: did
    title: preguntar y negar con did
    unlocks: [did, do.past]
