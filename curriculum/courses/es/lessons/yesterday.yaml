id: yesterday
title: what you did
aim: This lesson is about what you did.
topics: [what you did]
items:
  - id: anoche
    text: anoche
    meaning: last night
  - id: la-semana-pasada
    text: la semana pasada
    meaning: last week
    kind: word
  - id: el-anyo-pasado
    text: el año pasado
    meaning: last year
    kind: word
  - id: pasado
    text: pasado
    meaning: past, previous
    kind: adjective
    other_meanings: [past]
  - id: esta-manyana
    text: esta mañana
    meaning: this morning
  - id: pasar
    text: pasar
    meaning: to happen, or spend time
    other_meanings: [to happen]
  - id: olvidar
    text: olvidar
    meaning: to forget
  - id: recibir
    text: recibir
    meaning: to receive
  - id: decidir
    text: decidir
    meaning: to decide
  - id: luego
    text: luego
    meaning: then, next
    other_meanings: [then]
  - id: primero
    text: primero
    meaning: first of all
  - id: el-desayuno
    text: el desayuno
    meaning: breakfast
    other_meanings: [the breakfast]
    cue: What is the first meal of the day?
    example:
      text: Quisiera el desayuno.
      meaning: I would like breakfast.
  - id: la-cena
    text: la cena
    meaning: dinner
    other_meanings: [the dinner, supper]
    cue: What is the last meal of the day?
    example:
      text: Hay pescado para la cena.
      meaning: There's fish for dinner.
  - id: el-almuerzo
    text: el almuerzo
    meaning: lunch
patterns:
  - id: preterite-i
    title: what I did
    unlocks: [preterite.1s]
  - id: preterite-you
    title: asking what you did
    unlocks: [preterite.2s]
