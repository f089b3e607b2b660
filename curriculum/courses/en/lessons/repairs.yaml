id: repairs
title: las reparaciones
aim: El tema de esta lección es las reparaciones.
topics: [las reparaciones]
after: requests
scene: landlord
items:
  - id: broken
    text: broken
    meaning: roto
    kind: adjective
  - id: leak
    text: leak
    meaning: gotear
  - id: sink
    text: sink
    meaning: el fregadero
    other_meanings: [fregadero]
  - id: toilet
    text: toilet
    meaning: el inodoro
    other_meanings: [inodoro]
  - id: heat
    text: heat
    meaning: la calefacción
    other_meanings: [calefacción]
  - id: air-conditioning
    text: air conditioning
    meaning: el aire acondicionado
  - id: light
    text: light
    meaning: la luz
    other_meanings: [luz]
  - id: stove
    text: stove
    meaning: la estufa
    other_meanings: [estufa]
  - id: refrigerator
    text: refrigerator
    meaning: el refrigerador
    variants: [fridge]
    other_meanings: [refrigerador]
  - id: wall
    text: wall
    meaning: la pared
    other_meanings: [pared]
  - id: ceiling
    text: ceiling
    meaning: el techo
    other_meanings: [techo]
  - id: lock
    text: lock
    meaning: la cerradura
    other_meanings: [cerradura]
  - id: plumber
    text: plumber
    meaning: el plomero
    other_meanings: [plomero]
  - id: mold
    text: mold
    meaning: el moho
    other_meanings: [moho]
