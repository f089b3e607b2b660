id: safety
title: la seguridad en el trabajo
aim: El tema de esta lección es la seguridad en el trabajo.
topics: [la seguridad en el trabajo]
after: requests
items:
  - id: turn-on
    text: turn on
    meaning: encender
  - id: turn-off
    text: turn off
    meaning: apagar
  - id: put-on
    text: put on
    meaning: ponerse
  - id: take-off
    text: take off
    meaning: quitarse
  - id: tool
    text: tool
    meaning: la herramienta
    other_meanings: [herramienta]
  - id: machine
    text: machine
    meaning: la máquina
    other_meanings: [máquina]
  - id: glove
    text: glove
    meaning: el guante
    other_meanings: [guante]
  - id: ladder
    text: ladder
    meaning: la escalera de mano
  - id: box
    text: box
    meaning: la caja
    other_meanings: [caja]
  - id: lift
    text: lift
    meaning: levantar
  - id: carry
    text: carry
    meaning: cargar
  - id: push
    text: push
    meaning: empujar
  - id: pull
    text: pull
    meaning: jalar
  - id: watch-out
    text: watch out
    meaning: cuidado
patterns:
  - id: phrasal-verbs
    title: verbos de dos palabras
