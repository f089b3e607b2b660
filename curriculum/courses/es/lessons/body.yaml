id: body
title: the body
aim: This lesson is about the body.
topics: [the body]
after: routine
items:
  - id: doler
    text: doler
    meaning: to hurt
  - id: el-dolor
    text: el dolor
    meaning: pain
  - id: el-brazo
    text: el brazo
    meaning: arm
  - id: la-pierna
    text: la pierna
    meaning: leg
  - id: el-pie
    text: el pie
    meaning: foot
  - id: el-ojo
    text: el ojo
    meaning: eye
  - id: la-garganta
    text: la garganta
    meaning: throat
  - id: el-pecho
    text: el pecho
    meaning: chest
  - id: la-boca
    text: la boca
    meaning: mouth
  - id: el-diente
    text: el diente
    meaning: tooth
  - id: el-oido
    text: el oído
    meaning: ear
    variants: [la oreja]
  - id: la-nariz
    text: la nariz
    meaning: nose
  - id: la-rodilla
    text: la rodilla
    meaning: knee
  - id: el-corazon
    text: el corazón
    meaning: heart
patterns:
  - id: hurting
    title: saying what hurts
