id: opinions
title: opinions
aim: This lesson is about opinions.
topics: [opinions]
items:
  - id: creer
    text: creer
    meaning: to believe
  - id: estar-de-acuerdo
    text: estar de acuerdo
    meaning: to agree
  - id: la-opinion
    text: la opinión
    meaning: opinion
  - id: depender
    text: depender
    meaning: to depend
  - id: interesar
    text: interesar
    meaning: to interest
  - id: importar
    text: importar
    meaning: to matter
  - id: molestar
    text: molestar
    meaning: to bother
  - id: cierto
    text: cierto
    meaning: "true"
    kind: adjective
  - id: aunque
    text: aunque
    meaning: although
  - id: ademas
    text: además
    meaning: besides
  - id: sobre
    text: sobre
    meaning: about, concerning
    other_meanings: [about]
  - id: el-tema
    text: el tema
    meaning: topic
  - id: la-idea
    text: la idea
    meaning: idea
patterns:
  - id: i-think-that
    title: I think that
  - id: the-most
    title: the best, the most
    unlocks: [superlative]
