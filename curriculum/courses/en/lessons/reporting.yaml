id: reporting
title: contar un incidente
aim: El tema de esta lección es contar un incidente.
topics: [contar un incidente]
after: went
items:
  - id: while
    text: while
    meaning: mientras
  - id: report
    text: report
    meaning: denunciar
  - id: officer
    text: officer
    meaning: el agente
    other_meanings: [agente]
  - id: hit
    text: hit
    meaning: golpear
  - id: truck
    text: truck
    meaning: el camión
    other_meanings: [camión]
  - id: cross
    text: cross
    meaning: cruzar
  - id: witness
    text: witness
    meaning: el testigo
    other_meanings: [testigo]
  - id: injured
    text: injured
    meaning: herido
    kind: adjective
  - id: describe
    text: describe
    meaning: describir
  - id: hair
    text: hair
    meaning: el pelo
    other_meanings: [pelo]
  - id: dark
    text: dark
    meaning: oscuro
    kind: adjective
  - id: behind
    text: behind
    meaning: detrás de
  - id: in-front-of
    text: in front of
    meaning: delante de
patterns:
  - id: past-progressive
    title: lo que estaba pasando
    unlocks: [past-progressive]
