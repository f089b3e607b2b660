id: small-talk
title: la charla de todos los días
aim: El tema de esta lección es la charla de todos los días.
topics: [la charla de todos los días]
items:
  - id: hows-it-going
    text: how's it going?
    meaning: cómo te va
  - id: me-too
    text: me too
    meaning: yo también
  - id: me-neither
    text: me neither
    meaning: yo tampoco
  - id: congratulations
    text: congratulations
    meaning: felicidades
  - id: good-luck
    text: good luck
    meaning: buena suerte
  - id: thats-too-bad
    text: that's too bad
    meaning: qué lástima
  - id: no-worries
    text: no worries
    meaning: no pasa nada
  - id: take-care
    text: take care
    meaning: cuídate
  - id: have-a-nice-day
    text: have a nice day
    meaning: que tengas buen día
  - id: by-the-way
    text: by the way
    meaning: por cierto
  - id: never-mind
    text: never mind
    meaning: olvídalo
  - id: welcome
    text: welcome
    meaning: bienvenido
  - id: glad
    text: glad
    meaning: contento
    kind: adjective
patterns:
  - id: short-answers
    title: yo también, yo tampoco
