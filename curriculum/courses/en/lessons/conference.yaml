id: conference
title: hablar con la maestra
aim: El tema de esta lección es hablar con la maestra.
topics: [hablar con la maestra]
after: went
scene: parent-teacher
items:
  - id: parent
    text: parent
    meaning: el padre o la madre
  - id: report-card
    text: report card
    meaning: la boleta
    other_meanings: [boleta]
  - id: behavior
    text: behavior
    meaning: la conducta
    other_meanings: [conducta]
  - id: improve
    text: improve
    meaning: mejorar
  - id: practice
    text: practice
    meaning: practicar
  - id: pay-attention
    text: pay attention
    meaning: poner atención
  - id: proud
    text: proud
    meaning: orgulloso
    kind: adjective
  - id: trouble
    text: trouble
    meaning: la dificultad
    other_meanings: [dificultad]
  - id: well
    text: well
    meaning: bien
  - id: extra
    text: extra
    meaning: adicional
  - id: teach
    text: teach
    meaning: enseñar
  - id: shy
    text: shy
    meaning: tímido
    kind: adjective
  - id: smart
    text: smart
    meaning: inteligente
    kind: adjective
