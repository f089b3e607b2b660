id: classroom
title: in class
aim: This lesson is about in class.
topics: [in class]
after: key-verbs
items:
  - id: la-clase
    text: la clase
    meaning: class
  - id: el-alumno
    text: el alumno
    meaning: pupil
    variants: [la alumna]
  - id: el-profesor
    text: el profesor
    meaning: professor
    variants: [la profesora]
  - id: la-tarea
    text: la tarea
    meaning: homework
  - id: el-examen
    text: el examen
    meaning: exam
    variants: [la prueba]
  - id: el-cuaderno
    text: el cuaderno
    meaning: notebook
  - id: el-lapiz
    text: el lápiz
    meaning: pencil
  - id: la-pluma
    text: la pluma
    meaning: pen
    variants: [el bolígrafo]
  - id: el-papel
    text: el papel
    meaning: paper
  - id: la-pagina
    text: la página
    meaning: page
  - id: la-palabra
    text: la palabra
    meaning: word
  - id: la-respuesta
    text: la respuesta
    meaning: an answer
  - id: ensenyar
    text: enseñar
    meaning: to teach
  - id: practicar
    text: practicar
    meaning: to practice
