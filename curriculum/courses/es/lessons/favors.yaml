id: favors
title: asking a favor
aim: This lesson is about asking a favor.
topics: [asking a favor]
items:
  - id: prestar
    text: prestar
    meaning: to lend
  - id: explicar
    text: explicar
    meaning: to explain
  - id: mostrar
    text: mostrar
    meaning: to show
  - id: preguntar
    text: preguntar
    meaning: to ask a question
  - id: invitar
    text: invitar
    meaning: to invite
  - id: visitar
    text: visitar
    meaning: to visit
  - id: el-favor
    text: el favor
    meaning: favor
  - id: el-regalo
    text: el regalo
    meaning: gift
  - id: alguien
    text: alguien
    meaning: someone
  - id: con-mucho-gusto
    text: con mucho gusto
    meaning: with pleasure
  - id: por-supuesto
    text: por supuesto
    meaning: certainly
  - id: no-hay-problema
    text: no hay problema
    meaning: no problem
  - id: el-vecino
    text: el vecino
    meaning: neighbor
    variants: [la vecina]
patterns:
  - id: to-someone
    title: to me, to you, to him
    unlocks: [indirect-pronoun]
    words: [les]
  - id: personal-a
    title: a before a person
