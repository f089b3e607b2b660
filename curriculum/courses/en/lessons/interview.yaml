id: interview
title: la entrevista de trabajo
aim: El tema de esta lección es la entrevista de trabajo.
topics: [la entrevista de trabajo]
after: went
scene: interview
items:
  - id: interview
    text: interview
    meaning: la entrevista
    other_meanings: [entrevista]
  - id: apply
    text: apply
    meaning: solicitar
  - id: application
    text: application
    meaning: la solicitud
    other_meanings: [solicitud]
  - id: experience
    text: experience
    meaning: la experiencia
    other_meanings: [experiencia]
  - id: hire
    text: hire
    meaning: contratar
  - id: position
    text: position
    meaning: el puesto
    other_meanings: [puesto]
  - id: reference
    text: reference
    meaning: la referencia
    other_meanings: [referencia]
  - id: skill
    text: skill
    meaning: la habilidad
    other_meanings: [habilidad]
  - id: earn
    text: earn
    meaning: ganar dinero
  - id: per
    text: per
    meaning: por cada
  - id: reliable
    text: reliable
    meaning: confiable
    kind: adjective
  - id: benefits
    text: benefits
    meaning: las prestaciones
    kind: word
    other_meanings: [prestaciones]
  - id: training
    text: training
    meaning: la capacitación
    other_meanings: [capacitación]
