id: relatives
title: relatives
aim: This lesson is about relatives.
topics: [relatives]
items:
  - id: los-padres
    text: los padres
    meaning: parents
    variants: [los papás]
  - id: el-tio
    text: el tío
    meaning: uncle
  - id: la-tia
    text: la tía
    meaning: aunt
  - id: el-primo
    text: el primo
    meaning: cousin
    variants: [la prima]
  - id: el-nieto
    text: el nieto
    meaning: grandson
  - id: el-sobrino
    text: el sobrino
    meaning: nephew
  - id: el-novio
    text: el novio
    meaning: boyfriend
  - id: la-novia
    text: la novia
    meaning: girlfriend
  - id: el-bebe
    text: el bebé
    meaning: baby
  - id: casado
    text: casado
    meaning: married
    kind: adjective
  - id: soltero
    text: soltero
    meaning: single
    kind: adjective
  - id: casarse
    text: casarse
    meaning: to get married
  - id: nacer
    text: nacer
    meaning: to be born
  - id: morir
    text: morir
    meaning: to die
