id: stories
title: telling a story
aim: This lesson is about telling a story.
topics: [telling a story]
items:
  - id: mientras
    text: mientras
    meaning: while
  - id: habia
    text: había
    meaning: there used to be
  - id: contar
    text: contar
    meaning: to tell a story
  - id: la-historia
    text: la historia
    meaning: story
  - id: darse-cuenta
    text: darse cuenta
    meaning: to realize
  - id: gritar
    text: gritar
    meaning: to shout
  - id: llorar
    text: llorar
    meaning: to cry
  - id: reirse
    text: reírse
    meaning: to laugh
  - id: el-ruido
    text: el ruido
    meaning: noise
  - id: oscuro
    text: oscuro
    meaning: dark
    kind: adjective
  - id: por-fin
    text: por fin
    meaning: at last
  - id: aparecer
    text: aparecer
    meaning: to appear
  - id: extranyo
    text: extraño
    meaning: strange
    kind: adjective
    variants: [raro]
patterns:
  - id: two-pasts
    title: background and event
