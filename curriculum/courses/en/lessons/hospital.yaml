id: hospital
title: en el hospital
aim: El tema de esta lección es en el hospital.
topics: [en el hospital]
after: went
items:
  - id: surgery
    text: surgery
    meaning: la cirugía
    other_meanings: [cirugía]
  - id: x-ray
    text: X-ray
    meaning: la radiografía
    other_meanings: [radiografía]
  - id: bone
    text: bone
    meaning: el hueso
    other_meanings: [hueso]
  - id: heart
    text: heart
    meaning: el corazón
    other_meanings: [corazón]
  - id: skin
    text: skin
    meaning: la piel
    other_meanings: [piel]
  - id: knee
    text: knee
    meaning: la rodilla
    other_meanings: [rodilla]
  - id: shoulder
    text: shoulder
    meaning: el hombro
    other_meanings: [hombro]
  - id: neck
    text: neck
    meaning: el cuello
    other_meanings: [cuello]
  - id: finger
    text: finger
    meaning: el dedo
    other_meanings: [dedo]
  - id: swollen
    text: swollen
    meaning: hinchado
    kind: adjective
  - id: infection
    text: infection
    meaning: la infección
    other_meanings: [infección]
  - id: result
    text: result
    meaning: el resultado
    other_meanings: [resultado]
  - id: lie-down
    text: lie down
    meaning: recostarse
  - id: weak
    text: weak
    meaning: débil
    kind: adjective
