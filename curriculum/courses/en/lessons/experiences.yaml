id: experiences
title: lo que has hecho
aim: El tema de esta lección es lo que has hecho.
topics: [lo que has hecho]
items:
  - id: ever
    text: ever
    meaning: alguna vez
  - id: already
    text: already
    meaning: ya
  - id: yet
    text: yet
    meaning: aún, en preguntas y negaciones
    other_meanings: [aún]
  - id: just
    text: just
    meaning: apenas, recién
    other_meanings: [apenas]
  - id: place
    text: place
    meaning: el lugar
    other_meanings: [lugar]
  - id: state
    text: state
    meaning: el estado
    other_meanings: [estado]
  - id: world
    text: world
    meaning: el mundo
    other_meanings: [mundo]
  - id: mountain
    text: mountain
    meaning: la montaña
    other_meanings: [montaña]
  - id: ocean
    text: ocean
    meaning: el océano
    other_meanings: [océano]
  - id: fly
    text: fly
    meaning: volar
  - id: trip
    text: trip
    meaning: el viaje
    other_meanings: [viaje]
  - id: lately
    text: lately
    meaning: últimamente
  - id: almost
    text: almost
    meaning: casi
patterns:
  - id: perfect
    title: he hecho
    unlocks: [perfect, participle, irregular.participle]
  - id: for-since
    title: desde y desde hace
    words: [since]
