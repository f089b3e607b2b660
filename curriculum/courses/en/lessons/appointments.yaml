id: appointments
title: hacer una cita
aim: El tema de esta lección es hacer una cita.
topics: [hacer una cita]
after: requests
scene: appointment
items:
  - id: appointment
    text: appointment
    meaning: la cita
    other_meanings: [cita]
  - id: clinic
    text: clinic
    meaning: la clínica
    other_meanings: [clínica]
  - id: insurance
    text: insurance
    meaning: el seguro
    other_meanings: [seguro]
  - id: date-of-birth
    text: date of birth
    meaning: la fecha de nacimiento
  - id: form
    text: form
    meaning: el formulario
    other_meanings: [formulario]
  - id: fill-out
    text: fill out
    meaning: llenar
  - id: cancel
    text: cancel
    meaning: cancelar
  - id: dentist
    text: dentist
    meaning: el dentista
    other_meanings: [dentista]
  - id: patient
    text: patient
    meaning: el paciente
    other_meanings: [paciente]
  - id: soon
    text: soon
    meaning: pronto
  - id: id
    text: ID
    meaning: la identificación
    other_meanings: [identificación]
  - id: sit-down
    text: sit down
    meaning: sentarse
  - id: checkup
    text: checkup
    meaning: el chequeo
    other_meanings: [chequeo]
