id: studies
title: studying further
aim: This lesson is about studying further.
topics: [studying further]
after: outings
items:
  - id: la-carrera
    text: la carrera
    meaning: degree course
  - id: el-curso
    text: el curso
    meaning: course
  - id: el-semestre
    text: el semestre
    meaning: semester
  - id: inscribirse
    text: inscribirse
    meaning: to enroll
  - id: la-beca
    text: la beca
    meaning: scholarship
  - id: el-titulo
    text: el título
    meaning: diploma
  - id: repasar
    text: repasar
    meaning: to review
  - id: traducir
    text: traducir
    meaning: to translate
  - id: significar
    text: significar
    meaning: to mean
  - id: pronunciar
    text: pronunciar
    meaning: to pronounce
  - id: la-frase
    text: la frase
    meaning: sentence
    variants: [la oración]
  - id: la-duda
    text: la duda
    meaning: doubt
  - id: el-nivel
    text: el nivel
    meaning: level
