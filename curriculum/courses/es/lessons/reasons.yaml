id: reasons
title: reasons and purposes
aim: This lesson is about reasons and purposes.
topics: [reasons and purposes]
items:
  - id: por
    text: por
    meaning: because of, or through
    other_meanings: [because of]
  - id: por-ejemplo
    text: por ejemplo
    meaning: for example
  - id: la-razon
    text: la razón
    meaning: reason
  - id: ahorrar
    text: ahorrar
    meaning: to save money
  - id: gastar
    text: gastar
    meaning: to spend money
  - id: mejorar
    text: mejorar
    meaning: to improve
  - id: cambiar
    text: cambiar
    meaning: to change
  - id: tratar-de
    text: tratar de
    meaning: to try to
  - id: la-vida
    text: la vida
    meaning: life
  - id: el-mundo
    text: el mundo
    meaning: world
  - id: el-idioma
    text: el idioma
    meaning: language
    variants: [la lengua]
  - id: necesario
    text: necesario
    meaning: necessary
    kind: adjective
  - id: posible
    text: posible
    meaning: possible
    kind: adjective
patterns:
  - id: por-para
    title: por and para
    unlocks: [use-por, use-para]
  - id: in-order-to
    title: in order to
    unlocks: [purpose]
