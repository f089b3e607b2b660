id: school
title: la escuela de tus hijos
aim: El tema de esta lección es la escuela de tus hijos.
topics: [la escuela de tus hijos]
after: routine
items:
  - id: teacher
    text: teacher
    meaning: el maestro
    other_meanings: [maestro]
  - id: student
    text: student
    meaning: el estudiante
    other_meanings: [estudiante]
  - id: class
    text: class
    meaning: la clase
    other_meanings: [clase]
  - id: grade
    text: grade
    meaning: el grado o la nota
  - id: homework
    text: homework
    meaning: la tarea
    other_meanings: [tarea]
  - id: book
    text: book
    meaning: el libro
    other_meanings: [libro]
  - id: test
    text: test
    meaning: el examen
    variants: [exam]
    other_meanings: [examen]
  - id: backpack
    text: backpack
    meaning: la mochila
    other_meanings: [mochila]
  - id: pick-up
    text: pick up
    meaning: recoger
  - id: drop-off
    text: drop off
    meaning: dejar a alguien
  - id: absent
    text: absent
    meaning: ausente
    kind: adjective
  - id: principal
    text: principal
    meaning: el director
    other_meanings: [director]
  - id: math
    text: math
    meaning: las matemáticas
    other_meanings: [matemáticas]
