id: home
title: en casa
aim: El tema de esta lección es en casa.
topics: [en casa]
items:
  - id: apartment
    text: apartment
    meaning: el apartamento
    other_meanings: [apartamento]
  - id: room
    text: room
    meaning: el cuarto
    other_meanings: [cuarto]
  - id: kitchen
    text: kitchen
    meaning: la cocina
    other_meanings: [cocina]
  - id: bedroom
    text: bedroom
    meaning: el dormitorio
    other_meanings: [dormitorio]
  - id: living-room
    text: living room
    meaning: la sala
    other_meanings: [sala]
  - id: door
    text: door
    meaning: la puerta
    other_meanings: [puerta]
  - id: window
    text: window
    meaning: la ventana
    other_meanings: [ventana]
  - id: table
    text: table
    meaning: la mesa
    other_meanings: [mesa]
  - id: chair
    text: chair
    meaning: la silla
    other_meanings: [silla]
  - id: bed
    text: bed
    meaning: la cama
    other_meanings: [cama]
  - id: key
    text: key
    meaning: la llave
    other_meanings: [llave]
  - id: under
    text: under
    meaning: debajo de
  - id: put
    text: put
    meaning: poner
  - id: of
    text: of
    meaning: de, parte de
    other_meanings: [de]
patterns:
  - id: whose
    title: de quién es
    unlocks: [belonging]
    words: ["'s"]
