id: relatives
title: los parientes
aim: El tema de esta lección es los parientes.
topics: [los parientes]
items:
  - id: grandmother
    text: grandmother
    meaning: la abuela
    variants: [grandma]
    other_meanings: [abuela]
  - id: grandfather
    text: grandfather
    meaning: el abuelo
    variants: [grandpa]
    other_meanings: [abuelo]
  - id: uncle
    text: uncle
    meaning: el tío
    other_meanings: [tío]
  - id: aunt
    text: aunt
    meaning: la tía
    other_meanings: [tía]
  - id: cousin
    text: cousin
    meaning: el primo
    other_meanings: [primo]
  - id: boyfriend
    text: boyfriend
    meaning: el novio
    other_meanings: [novio]
  - id: girlfriend
    text: girlfriend
    meaning: la novia
    other_meanings: [novia]
  - id: grow-up
    text: grow up
    meaning: crecer
  - id: town
    text: town
    meaning: el pueblo
    other_meanings: [pueblo]
  - id: farm
    text: farm
    meaning: la granja
    other_meanings: [granja]
  - id: die
    text: die
    meaning: morir
  - id: wedding
    text: wedding
    meaning: la boda
    other_meanings: [boda]
  - id: story
    text: story
    meaning: la historia
    other_meanings: [historia]
patterns:
  - id: used-to
    title: lo que hacías antes
    unlocks: [used-to]
