id: patients
title: caring for a patient
aim: This lesson is about caring for a patient.
topics: [caring for a patient]
after: instructions
scene: patient
items:
  - id: el-paciente
    text: el paciente
    meaning: patient
    variants: [la paciente]
  - id: la-cita
    text: la cita
    meaning: appointment
  - id: el-seguro-medico
    text: el seguro médico
    meaning: health insurance
  - id: la-presion
    text: la presión
    meaning: pressure
  - id: embarazada
    text: embarazada
    meaning: pregnant
  - id: la-vacuna
    text: la vacuna
    meaning: vaccine
  - id: el-analisis
    text: el análisis
    meaning: lab test
  - id: revisar
    text: revisar
    meaning: to check
  - id: pesar
    text: pesar
    meaning: to weigh
  - id: la-enfermedad
    text: la enfermedad
    meaning: illness
  - id: la-herida
    text: la herida
    meaning: wound
  - id: grave
    text: grave
    meaning: serious, of an illness
    kind: adjective
    other_meanings: [serious]
  - id: la-clinica
    text: la clínica
    meaning: clinic
  - id: la-inyeccion
    text: la inyección
    meaning: injection
