id: directions
title: cómo llegar
aim: El tema de esta lección es cómo llegar.
topics: [cómo llegar]
scene: directions
items:
  - id: there
    text: there
    meaning: allí
  - id: bathroom
    text: bathroom
    meaning: el baño
    variants: [restroom]
    other_meanings: [baño]
  - id: street
    text: street
    meaning: la calle
    other_meanings: [calle]
  - id: left
    text: left
    meaning: a la izquierda
  - id: right
    text: right
    meaning: a la derecha
  - id: straight
    text: straight
    meaning: todo derecho
    variants: [straight ahead]
  - id: turn
    text: turn
    meaning: doblar
  - id: near
    text: near
    meaning: cerca de
    variants: [close to]
  - id: far
    text: far
    meaning: lejos
    kind: adjective
  - id: next-to
    text: next to
    meaning: al lado de
  - id: corner
    text: corner
    meaning: la esquina
    other_meanings: [esquina]
  - id: block
    text: block
    meaning: la cuadra
    other_meanings: [cuadra]
  - id: stop
    text: stop
    meaning: parar
patterns:
  - id: there-is
    title: hay
    unlocks: [there-is]
  - id: commands
    title: dar instrucciones
