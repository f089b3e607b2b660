id: childhood
title: when you were little
aim: This lesson is about when you were little.
topics: [when you were little]
scene: childhood
items:
  - id: cuando-2
    text: cuando
    meaning: at the time when
  - id: de-ninyo
    text: de niño
    meaning: as a child
    variants: [de niña]
  - id: antes
    text: antes
    meaning: before
  - id: el-pueblo
    text: el pueblo
    meaning: small town
  - id: el-campo
    text: el campo
    meaning: countryside
  - id: el-juguete
    text: el juguete
    meaning: toy
  - id: la-bicicleta
    text: la bicicleta
    meaning: bicycle
    variants: [la bici]
  - id: el-recuerdo
    text: el recuerdo
    meaning: a memory
  - id: crecer
    text: crecer
    meaning: to grow up
  - id: mudarse
    text: mudarse
    meaning: to move house
  - id: extranyar
    text: extrañar
    meaning: to miss someone
  - id: a-menudo
    text: a menudo
    meaning: often
    variants: [seguido]
  - id: cada
    text: cada
    meaning: each
  - id: el-barrio
    text: el barrio
    meaning: neighborhood
    variants: [la colonia]
patterns:
  - id: imperfect
    title: how things used to be
    unlocks: [imperfect]
  - id: era-iba
    title: era, iba, veía
    unlocks: [irregular.imperfect]
