id: pharmacy
title: la farmacia
aim: El tema de esta lección es la farmacia.
topics: [la farmacia]
after: requests
scene: pharmacy
items:
  - id: pharmacy
    text: pharmacy
    meaning: la farmacia
    variants: [drugstore]
    other_meanings: [farmacia]
  - id: prescription
    text: prescription
    meaning: la receta médica
  - id: pill
    text: pill
    meaning: la pastilla
    other_meanings: [pastilla]
  - id: refill
    text: refill
    meaning: el resurtido
    other_meanings: [resurtido]
  - id: once
    text: once
    meaning: una vez
  - id: twice
    text: twice
    meaning: dos veces
  - id: how-often
    text: how often
    meaning: cada cuánto
  - id: side-effect
    text: side effect
    meaning: el efecto secundario
  - id: sleepy
    text: sleepy
    meaning: con sueño
    kind: adjective
  - id: blood-pressure
    text: blood pressure
    meaning: la presión
    other_meanings: [presión]
  - id: diabetes
    text: diabetes
    meaning: la diabetes
    other_meanings: [diabetes]
  - id: shot
    text: shot
    meaning: la vacuna
    variants: [vaccine]
    other_meanings: [vacuna]
  - id: meal
    text: meal
    meaning: la comida del día
