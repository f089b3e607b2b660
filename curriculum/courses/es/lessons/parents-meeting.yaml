id: parents-meeting
title: talking with parents
aim: This lesson is about talking with parents.
topics: [talking with parents]
after: instructions
scene: parent-teacher
items:
  - id: la-nota
    text: la nota
    meaning: grade, mark
    variants: [la calificación]
    other_meanings: [grade]
  - id: portarse
    text: portarse
    meaning: to behave
  - id: faltar
    text: faltar
    meaning: to be absent
  - id: aprobar
    text: aprobar
    meaning: to pass a test
  - id: entregar
    text: entregar
    meaning: to hand in
  - id: participar
    text: participar
    meaning: to take part
  - id: la-atencion
    text: la atención
    meaning: attention
  - id: el-director
    text: el director
    meaning: principal
    variants: [la directora]
  - id: el-permiso
    text: el permiso
    meaning: permission
  - id: la-lectura
    text: la lectura
    meaning: reading
  - id: el-progreso
    text: el progreso
    meaning: progress
  - id: orgulloso
    text: orgulloso
    meaning: proud
    kind: adjective
  - id: la-universidad
    text: la universidad
    meaning: university
