id: office
title: at the office
aim: This lesson is about at the office.
topics: [at the office]
after: right-now
items:
  - id: la-reunion
    text: la reunión
    meaning: meeting
    variants: [la junta]
  - id: el-correo
    text: el correo
    meaning: email
  - id: la-computadora
    text: la computadora
    meaning: computer
    variants: [el computador]
  - id: el-proyecto
    text: el proyecto
    meaning: project
  - id: el-informe
    text: el informe
    meaning: report
    variants: [el reporte]
  - id: el-equipo
    text: el equipo
    meaning: team
  - id: el-horario
    text: el horario
    meaning: schedule
  - id: la-llamada
    text: la llamada
    meaning: phone call
  - id: imprimir
    text: imprimir
    meaning: to print
  - id: el-documento
    text: el documento
    meaning: document
  - id: urgente
    text: urgente
    meaning: urgent
    kind: adjective
  - id: el-escritorio
    text: el escritorio
    meaning: desk
  - id: organizar
    text: organizar
    meaning: to organize
