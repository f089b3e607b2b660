id: jobs
title: los oficios
aim: El tema de esta lección es los oficios.
topics: [los oficios]
after: describing
items:
  - id: what-do-you-do
    text: what do you do?
    meaning: a qué te dedicas
  - id: boss
    text: boss
    meaning: el jefe
    other_meanings: [jefe]
  - id: coworker
    text: coworker
    meaning: el compañero de trabajo
  - id: driver
    text: driver
    meaning: el chofer
    other_meanings: [chofer]
  - id: cashier
    text: cashier
    meaning: el cajero
    other_meanings: [cajero]
  - id: waiter
    text: waiter
    meaning: el mesero
    variants: [server]
    other_meanings: [mesero]
  - id: mechanic
    text: mechanic
    meaning: el mecánico
    other_meanings: [mecánico]
  - id: construction
    text: construction
    meaning: la construcción
    other_meanings: [construcción]
  - id: factory
    text: factory
    meaning: la fábrica
    other_meanings: [fábrica]
  - id: office
    text: office
    meaning: la oficina
    other_meanings: [oficina]
  - id: company
    text: company
    meaning: la empresa
    other_meanings: [empresa]
  - id: customer
    text: customer
    meaning: el cliente
    other_meanings: [cliente]
  - id: manager
    text: manager
    meaning: el gerente
    other_meanings: [gerente]
patterns:
  - id: a-job
    title: soy cocinero, con a
