id: opinions
title: las opiniones
aim: El tema de esta lección es las opiniones.
topics: [las opiniones]
items:
  - id: agree
    text: agree
    meaning: estar de acuerdo
  - id: believe
    text: believe
    meaning: creer
  - id: "true"
    text: "true"
    meaning: cierto
    kind: adjective
  - id: interesting
    text: interesting
    meaning: interesante
    kind: adjective
  - id: funny
    text: funny
    meaning: gracioso
    kind: adjective
  - id: fair
    text: fair
    meaning: justo
    kind: adjective
  - id: seem
    text: seem
    meaning: parecer
  - id: depend
    text: depend
    meaning: depender
  - id: reason
    text: reason
    meaning: la razón
    other_meanings: [razón]
  - id: for-example
    text: for example
    meaning: por ejemplo
  - id: actually
    text: actually
    meaning: en realidad
  - id: news
    text: news
    meaning: las noticias
    kind: word
    other_meanings: [noticias]
  - id: possible
    text: possible
    meaning: posible
    kind: adjective
patterns:
  - id: i-think
    title: creo que
  - id: might
    title: puede que
    unlocks: [might]
    words: [might]
