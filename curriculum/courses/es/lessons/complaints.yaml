id: complaints
title: when something is wrong
aim: This lesson is about when something is wrong.
topics: [when something is wrong]
items:
  - id: quejarse
    text: quejarse
    meaning: to complain
  - id: equivocarse
    text: equivocarse
    meaning: to make a mistake
  - id: la-culpa
    text: la culpa
    meaning: fault, blame
    other_meanings: [fault]
  - id: perdonar
    text: perdonar
    meaning: to forgive
  - id: resolver
    text: resolver
    meaning: to solve
    variants: [solucionar]
  - id: la-solucion
    text: la solución
    meaning: solution
  - id: el-gerente
    text: el gerente
    meaning: manager
    variants: [la gerente]
  - id: el-servicio
    text: el servicio
    meaning: service
  - id: la-calidad
    text: la calidad
    meaning: quality
  - id: avisar
    text: avisar
    meaning: to let someone know
  - id: lo-antes-posible
    text: lo antes posible
    meaning: as soon as possible
  - id: sin-embargo
    text: sin embargo
    meaning: however
  - id: justo
    text: justo
    meaning: fair
    kind: adjective
