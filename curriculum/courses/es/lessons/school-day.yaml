id: school-day
title: the school day
aim: This lesson is about the school day.
topics: [the school day]
after: right-now
items:
  - id: las-matematicas
    text: las matemáticas
    meaning: math
  - id: las-ciencias
    text: las ciencias
    meaning: science
  - id: el-arte
    text: el arte
    meaning: art
  - id: la-materia
    text: la materia
    meaning: school subject
  - id: el-recreo
    text: el recreo
    meaning: recess
  - id: la-biblioteca
    text: la biblioteca
    meaning: library
  - id: la-mochila
    text: la mochila
    meaning: backpack
  - id: el-salon
    text: el salón
    meaning: classroom
    variants: [el aula]
  - id: el-grado
    text: el grado
    meaning: school year
  - id: el-grupo
    text: el grupo
    meaning: group
  - id: dibujar
    text: dibujar
    meaning: to draw
  - id: el-error
    text: el error
    meaning: mistake
  - id: correcto
    text: correcto
    meaning: correct
    kind: adjective
  - id: el-pizarron
    text: el pizarrón
    meaning: blackboard
    variants: [la pizarra]
