id: plans
title: hacer planes
aim: El tema de esta lección es hacer planes.
topics: [hacer planes]
scene: weekend-plans
items:
  - id: party
    text: party
    meaning: la fiesta
    other_meanings: [fiesta]
  - id: visit
    text: visit
    meaning: visitar
  - id: meet
    text: meet
    meaning: reunirse
  - id: bring
    text: bring
    meaning: traer
  - id: stay
    text: stay
    meaning: quedarse
  - id: next
    text: next
    meaning: próximo
  - id: together
    text: together
    meaning: juntos
  - id: free
    text: free
    meaning: libre o gratis
    kind: adjective
  - id: maybe
    text: maybe
    meaning: tal vez
  - id: that-sounds-good
    text: that sounds good
    meaning: me parece bien
  - id: movie
    text: movie
    meaning: la película
    other_meanings: [película]
  - id: something
    text: something
    meaning: algo
  - id: idea
    text: idea
    meaning: la idea
    other_meanings: [idea]
patterns:
  - id: going-to
    title: voy a
    unlocks: [near-future]
  - id: lets
    title: vamos a, como invitación
    words: [let, us]
