id: moving
title: la mudanza y los vecinos
aim: El tema de esta lección es la mudanza y los vecinos.
topics: [la mudanza y los vecinos]
after: went
items:
  - id: move-in
    text: move in
    meaning: instalarse
  - id: move-out
    text: move out
    meaning: desocupar
  - id: notice
    text: notice
    meaning: el aviso
    other_meanings: [aviso]
  - id: furniture
    text: furniture
    meaning: los muebles
    other_meanings: [muebles]
  - id: couch
    text: couch
    meaning: el sofá
    variants: [sofa]
    other_meanings: [sofá]
  - id: noise
    text: noise
    meaning: el ruido
    other_meanings: [ruido]
  - id: loud
    text: loud
    meaning: ruidoso
    kind: adjective
  - id: neighborhood
    text: neighborhood
    meaning: el barrio
    other_meanings: [barrio]
  - id: electricity
    text: electricity
    meaning: la electricidad
    other_meanings: [electricidad]
  - id: raise
    text: raise
    meaning: aumentar
  - id: damage
    text: damage
    meaning: el daño
    other_meanings: [daño]
  - id: share
    text: share
    meaning: compartir
  - id: elevator
    text: elevator
    meaning: el ascensor
    other_meanings: [ascensor]
