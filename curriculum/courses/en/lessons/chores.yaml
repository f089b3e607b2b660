id: chores
title: los quehaceres
aim: El tema de esta lección es los quehaceres.
topics: [los quehaceres]
items:
  - id: dish
    text: dish
    meaning: el plato
    other_meanings: [plato]
  - id: trash
    text: trash
    meaning: la basura
    variants: [garbage]
    other_meanings: [basura]
  - id: take-out
    text: take out
    meaning: sacar
  - id: sweep
    text: sweep
    meaning: barrer
  - id: dirty
    text: dirty
    meaning: sucio
    kind: adjective
  - id: wet
    text: wet
    meaning: mojado
    kind: adjective
  - id: dry
    text: dry
    meaning: seco
    kind: adjective
  - id: towel
    text: towel
    meaning: la toalla
    other_meanings: [toalla]
  - id: soap
    text: soap
    meaning: el jabón
    other_meanings: [jabón]
  - id: put-away
    text: put away
    meaning: guardar en su lugar
  - id: yard
    text: yard
    meaning: el patio
    other_meanings: [patio]
  - id: upstairs
    text: upstairs
    meaning: arriba
  - id: downstairs
    text: downstairs
    meaning: abajo
patterns:
  - id: want-you-to
    title: quiero que tú
    unlocks: [want-someone-to]
  - id: make-do
    title: make y do
    unlocks: [use-make]
