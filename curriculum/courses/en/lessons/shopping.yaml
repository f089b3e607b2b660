id: shopping
title: las compras
aim: El tema de esta lección es las compras.
topics: [las compras]
scene: store
items:
  - id: how-much
    text: how much
    meaning: cuánto
  - id: how-many
    text: how many
    meaning: cuántos
  - id: cost
    text: cost
    meaning: costar
  - id: money
    text: money
    meaning: el dinero
    other_meanings: [dinero]
  - id: pay
    text: pay
    meaning: pagar
  - id: cash
    text: cash
    meaning: el efectivo
    other_meanings: [efectivo]
  - id: card
    text: card
    meaning: la tarjeta
    other_meanings: [tarjeta]
  - id: bag
    text: bag
    meaning: la bolsa
    other_meanings: [bolsa]
  - id: receipt
    text: receipt
    meaning: el recibo
    other_meanings: [recibo]
  - id: expensive
    text: expensive
    meaning: caro
    kind: adjective
  - id: cheap
    text: cheap
    meaning: barato
    kind: adjective
  - id: look-for
    text: look for
    meaning: buscar
  - id: take
    text: take
    meaning: tomar o llevar
  - id: apple
    text: apple
    meaning: la manzana
    other_meanings: [manzana]
patterns:
  - id: how-much
    title: cuánto y cuántos
  - id: these-those
    title: estos y esos
    words: [these, those]
