id: sightseeing
title: sightseeing
aim: This lesson is about sightseeing.
topics: [sightseeing]
after: outings
items:
  - id: la-plaza
    text: la plaza
    meaning: town square
  - id: la-catedral
    text: la catedral
    meaning: cathedral
  - id: la-entrada
    text: la entrada
    meaning: admission ticket
  - id: el-guia
    text: el guía
    meaning: tour guide
    variants: [la guía]
  - id: el-turista
    text: el turista
    meaning: tourist
    variants: [la turista]
  - id: la-excursion
    text: la excursión
    meaning: day trip
  - id: antiguo
    text: antiguo
    meaning: ancient
    kind: adjective
  - id: moderno
    text: moderno
    meaning: modern
    kind: adjective
  - id: la-vista
    text: la vista
    meaning: view
  - id: reservar
    text: reservar
    meaning: to book
  - id: tipico
    text: típico
    meaning: typical
    kind: adjective
  - id: vale-la-pena
    text: vale la pena
    meaning: it's worth it
  - id: hermoso
    text: hermoso
    meaning: beautiful
    kind: adjective
