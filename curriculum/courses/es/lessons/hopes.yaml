id: hopes
title: hopes for others
aim: This lesson is about hopes for others.
topics: [hopes for others]
items:
  - id: ojala
    text: ojalá
    meaning: hopefully
  - id: que-te-vaya-bien
    text: que te vaya bien
    meaning: all the best
  - id: que-te-mejores
    text: que te mejores
    meaning: get well soon
  - id: buen-provecho
    text: buen provecho
    meaning: enjoy your meal
  - id: alegrarse
    text: alegrarse
    meaning: to be glad
  - id: el-exito
    text: el éxito
    meaning: success
  - id: la-oportunidad
    text: la oportunidad
    meaning: opportunity
  - id: apoyar
    text: apoyar
    meaning: to support
  - id: la-esperanza
    text: la esperanza
    meaning: hope
  - id: continuar
    text: continuar
    meaning: to continue
  - id: especial
    text: especial
    meaning: special
    kind: adjective
  - id: para-que
    text: para que
    meaning: so that
  - id: poco-a-poco
    text: poco a poco
    meaning: little by little
patterns:
  - id: i-hope
    title: I hope that
    unlocks: [subjunctive]
