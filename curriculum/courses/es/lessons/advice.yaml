id: advice
title: giving advice
aim: This lesson is about giving advice.
topics: [giving advice]
items:
  - id: deber
    text: deber
    meaning: to be supposed to
  - id: hay-que
    text: hay que
    meaning: one has to
  - id: el-consejo
    text: el consejo
    meaning: piece of advice
  - id: tener-cuidado
    text: tener cuidado
    meaning: to be careful
  - id: peligroso
    text: peligroso
    meaning: dangerous
    kind: adjective
  - id: seguro
    text: seguro
    meaning: safe, sure
    kind: adjective
    other_meanings: [safe]
  - id: fumar
    text: fumar
    meaning: to smoke
  - id: tocar
    text: tocar
    meaning: to touch
  - id: evitar
    text: evitar
    meaning: to avoid
  - id: el-ejercicio
    text: el ejercicio
    meaning: exercise
  - id: la-salud
    text: la salud
    meaning: health
  - id: sano
    text: sano
    meaning: healthy
    kind: adjective
    variants: [saludable]
  - id: prohibido
    text: prohibido
    meaning: forbidden
    kind: adjective
patterns:
  - id: should
    title: you should, one must
    unlocks: [deber.conditional]
  - id: dont
    title: don't do it
    unlocks: [subjunctive.2s, subjunctive.3s, irregular.subjunctive]
