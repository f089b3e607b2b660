id: symptoms
title: los síntomas
aim: El tema de esta lección es los síntomas.
topics: [los síntomas]
after: routine
scene: doctor
items:
  - id: feel
    text: feel
    meaning: sentirse
  - id: pain
    text: pain
    meaning: el dolor
    other_meanings: [dolor]
  - id: fever
    text: fever
    meaning: la fiebre
    other_meanings: [fiebre]
  - id: cough
    text: cough
    meaning: la tos
    other_meanings: [tos]
  - id: headache
    text: headache
    meaning: el dolor de cabeza
  - id: flu
    text: flu
    meaning: la gripe
    other_meanings: [gripe]
  - id: dizzy
    text: dizzy
    meaning: mareado
    kind: adjective
  - id: throw-up
    text: throw up
    meaning: vomitar
    variants: [vomit]
  - id: breathe
    text: breathe
    meaning: respirar
  - id: allergic
    text: allergic
    meaning: alérgico
    kind: adjective
  - id: pregnant
    text: pregnant
    meaning: embarazada
    kind: adjective
  - id: medicine
    text: medicine
    meaning: la medicina
    variants: [medication]
    other_meanings: [medicina]
  - id: nurse
    text: nurse
    meaning: la enfermera
    other_meanings: [enfermera]
  - id: blood
    text: blood
    meaning: la sangre
    other_meanings: [sangre]
