id: routine
title: tu día
aim: El tema de esta lección es tu día.
topics: [tu día]
items:
  - id: get-up
    text: get up
    meaning: levantarse
  - id: take-a-shower
    text: take a shower
    meaning: ducharse
  - id: breakfast
    text: breakfast
    meaning: el desayuno
    other_meanings: [desayuno]
  - id: lunch
    text: lunch
    meaning: el almuerzo
    other_meanings: [almuerzo]
  - id: dinner
    text: dinner
    meaning: la cena
    other_meanings: [cena]
  - id: go-to-bed
    text: go to bed
    meaning: acostarse
  - id: always
    text: always
    meaning: siempre
  - id: usually
    text: usually
    meaning: normalmente
  - id: sometimes
    text: sometimes
    meaning: a veces
  - id: never
    text: never
    meaning: nunca
  - id: before
    text: before
    meaning: antes de
  - id: after
    text: after
    meaning: después de
  - id: get
    text: get
    meaning: conseguir
  - id: then
    text: then
    meaning: luego
patterns:
  - id: frequency
    title: siempre, a veces, nunca
    unlocks: [frequency]
  - id: have-to
    title: tener que
    unlocks: [have-to]
