id: body
title: el cuerpo
aim: El tema de esta lección es el cuerpo.
topics: [el cuerpo]
after: describing
items:
  - id: hurt
    text: hurt
    meaning: doler
  - id: head
    text: head
    meaning: la cabeza
    other_meanings: [cabeza]
  - id: stomach
    text: stomach
    meaning: el estómago
    other_meanings: [estómago]
  - id: back
    text: back
    meaning: la espalda
    other_meanings: [espalda]
  - id: arm
    text: arm
    meaning: el brazo
    other_meanings: [brazo]
  - id: leg
    text: leg
    meaning: la pierna
    other_meanings: [pierna]
  - id: hand
    text: hand
    meaning: la mano
    other_meanings: [mano]
  - id: foot
    text: foot
    meaning: el pie
    other_meanings: [pie]
  - id: eye
    text: eye
    meaning: el ojo
    other_meanings: [ojo]
  - id: throat
    text: throat
    meaning: la garganta
    other_meanings: [garganta]
  - id: chest
    text: chest
    meaning: el pecho
    other_meanings: [pecho]
  - id: tooth
    text: tooth
    meaning: el diente
    other_meanings: [diente]
  - id: ear
    text: ear
    meaning: el oído
    other_meanings: [oído]
  - id: doctor
    text: doctor
    meaning: el médico
    other_meanings: [médico]
patterns:
  - id: it-hurts
    title: decir qué te duele
