id: symptoms
title: symptoms
aim: This lesson is about symptoms.
topics: [symptoms]
after: instructions
scene: pharmacy
items:
  - id: desde
    text: desde
    meaning: since
  - id: desde-hace
    text: desde hace
    meaning: for the past
  - id: la-tos
    text: la tos
    meaning: a cough
  - id: la-gripe
    text: la gripe
    meaning: flu
    variants: [la gripa]
  - id: el-resfriado
    text: el resfriado
    meaning: a head cold
  - id: mareado
    text: mareado
    meaning: dizzy
    kind: adjective
  - id: vomitar
    text: vomitar
    meaning: to vomit
  - id: respirar
    text: respirar
    meaning: to breathe
  - id: la-pastilla
    text: la pastilla
    meaning: pill
  - id: la-receta
    text: la receta
    meaning: prescription
  - id: el-sintoma
    text: el síntoma
    meaning: symptom
  - id: hinchado
    text: hinchado
    meaning: swollen
    kind: adjective
  - id: la-sangre
    text: la sangre
    meaning: blood
  - id: alergico
    text: alérgico
    meaning: allergic
    kind: adjective
patterns:
  - id: since
    title: since when
