id: interview
title: a job interview
aim: This lesson is about a job interview.
topics: [a job interview]
after: instructions
scene: interview
items:
  - id: la-entrevista
    text: la entrevista
    meaning: interview
  - id: la-experiencia
    text: la experiencia
    meaning: experience
  - id: el-sueldo
    text: el sueldo
    meaning: salary
    variants: [el salario]
  - id: el-puesto
    text: el puesto
    meaning: job position
  - id: contratar
    text: contratar
    meaning: to hire
  - id: el-contrato
    text: el contrato
    meaning: contract
  - id: el-turno
    text: el turno
    meaning: shift
  - id: tiempo-completo
    text: tiempo completo
    meaning: full time
  - id: responsable
    text: responsable
    meaning: responsible
    kind: adjective
  - id: disponible
    text: disponible
    meaning: available
    kind: adjective
  - id: el-negocio
    text: el negocio
    meaning: business
  - id: vender
    text: vender
    meaning: to sell
  - id: ofrecer
    text: ofrecer
    meaning: to offer
