id: family
title: la familia
aim: El tema de esta lección es la familia.
topics: [la familia]
items:
  - id: have
    text: have
    meaning: tener
  - id: family
    text: family
    meaning: la familia
    other_meanings: [familia]
  - id: mother
    text: mother
    meaning: la madre
    variants: [mom]
    other_meanings: [madre]
  - id: father
    text: father
    meaning: el padre
    variants: [dad]
    other_meanings: [padre]
  - id: son
    text: son
    meaning: el hijo
    other_meanings: [hijo]
  - id: daughter
    text: daughter
    meaning: la hija
    other_meanings: [hija]
  - id: child
    text: child
    meaning: el niño o la niña
    variants: [kid]
  - id: husband
    text: husband
    meaning: el esposo
    other_meanings: [esposo]
  - id: wife
    text: wife
    meaning: la esposa
    other_meanings: [esposa]
  - id: brother
    text: brother
    meaning: el hermano
    other_meanings: [hermano]
  - id: sister
    text: sister
    meaning: la hermana
    other_meanings: [hermana]
  - id: friend
    text: friend
    meaning: el amigo
    other_meanings: [amigo]
  - id: this
    text: this
    meaning: este o esto
patterns:
  - id: my-your
    title: mi y tu
    unlocks: [possessive]
    words: [my, your]
