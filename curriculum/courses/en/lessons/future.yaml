id: future
title: el futuro
aim: El tema de esta lección es el futuro.
topics: [el futuro]
items:
  - id: if
    text: if
    meaning: si, en caso de que
    other_meanings: [si]
  - id: hope
    text: hope
    meaning: tener la esperanza
  - id: promise
    text: promise
    meaning: prometer
  - id: probably
    text: probably
    meaning: probablemente
  - id: someday
    text: someday
    meaning: algún día
  - id: save
    text: save
    meaning: ahorrar
  - id: future
    text: future
    meaning: el futuro
    other_meanings: [futuro]
  - id: own
    text: own
    meaning: propio
  - id: business
    text: business
    meaning: el negocio
    other_meanings: [negocio]
  - id: travel
    text: travel
    meaning: viajar
  - id: life
    text: life
    meaning: la vida
    other_meanings: [vida]
  - id: plan
    text: plan
    meaning: el plan
    other_meanings: [plan]
  - id: become
    text: become
    meaning: llegar a ser
patterns:
  - id: will
    title: will y won't
    unlocks: [will]
    words: [will]
  - id: if
    title: si pasa esto
    unlocks: [if]
