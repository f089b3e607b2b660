id: describing
title: describir cosas
aim: El tema de esta lección es describir cosas.
topics: [describir cosas]
items:
  - id: good
    text: good
    meaning: bueno
    kind: adjective
  - id: bad
    text: bad
    meaning: malo
    kind: adjective
  - id: big
    text: big
    meaning: grande
    kind: adjective
  - id: new
    text: new
    meaning: nuevo
    kind: adjective
  - id: easy
    text: easy
    meaning: fácil
    kind: adjective
  - id: hard
    text: hard
    meaning: difícil
    kind: adjective
    variants: [difficult]
  - id: nice
    text: nice
    meaning: agradable
    kind: adjective
  - id: beautiful
    text: beautiful
    meaning: bonito
    kind: adjective
    variants: [pretty]
  - id: important
    text: important
    meaning: importante
    kind: adjective
  - id: fast
    text: fast
    meaning: rápido
    kind: adjective
  - id: house
    text: house
    meaning: la casa
    other_meanings: [casa]
  - id: job
    text: job
    meaning: el empleo
    other_meanings: [empleo]
  - id: thing
    text: thing
    meaning: la cosa
    other_meanings: [cosa]
  - id: dog
    text: dog
    meaning: el perro
    other_meanings: [perro]
patterns:
  - id: adjective-first
    title: el adjetivo va primero
    unlocks: [noun-adjective]
