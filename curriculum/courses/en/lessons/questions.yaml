id: questions
title: las preguntas
aim: El tema de esta lección es las preguntas.
topics: [las preguntas]
items:
  - id: what
    text: what
    meaning: qué
  - id: where
    text: where
    meaning: dónde
  - id: when
    text: when
    meaning: cuándo
  - id: who
    text: who
    meaning: quién
  - id: why
    text: why
    meaning: por qué
  - id: how
    text: how
    meaning: cómo
  - id: like
    text: like
    meaning: gustar
  - id: buy
    text: buy
    meaning: comprar
  - id: study
    text: study
    meaning: estudiar
  - id: learn
    text: learn
    meaning: aprender
  - id: cook
    text: cook
    meaning: cocinar
  - id: question
    text: question
    meaning: la pregunta
    other_meanings: [pregunta]
  - id: a-lot
    text: a lot
    meaning: mucho
patterns:
  - id: wh-questions
    title: qué, dónde y cuándo
    unlocks: [wh-question]
